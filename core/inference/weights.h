#pragma once

#include <QFile>
#include <QHash>

#include <span>
#include <vector>

namespace earmark {

/// One tensor of a mapped file: floats, or bytes that stand for `(byte - zero) * step`.
struct Tensor
{
    enum class Type { Float = 1, UInt8 = 2, Int8 = 3 }; ///< As ONNX numbers them.

    Type type = Type::Float;
    QList<qsizetype> shape;
    QByteArrayView data;
    float zero = 0;
    float step = 1;
    std::vector<float> columnSteps; ///< In place of `step`, if each column has its own.

    Tensor rows(qsizetype first, qsizetype count) const;
    std::vector<float> floats() const;
};

struct WeightsFile
{
    QString path;   ///< Of an 8-bit ONNX file, or of floats as safetensors.
    QString prefix; ///< Picks the encoder or the decoder out of safetensors, which hold both.
};

/// The weights inside a published file, under the names that its model's makers gave them,
/// such as "layers.0.fc1.weight". An ONNX file's graph serves only to tell which weight is which.
/// Throws std::runtime_error for a file that is missing or is not the model it should be.
class Weights
{
public:
    explicit Weights(const WeightsFile &file);

    bool contains(const QString &name) const;
    Tensor operator[](const QString &name) const;

private:
    void readSafetensors(QByteArrayView file, const QString &prefix);
    void readGraph(QByteArrayView graph);
    void readNode(QByteArrayView node);
    void readTensor(QByteArrayView tensor);

    QFile m_file;
    QHash<QString, Tensor> m_tensors;
    QHash<QString, QString> m_aliases; ///< The exporter left matrices with numbers for names.
};

} // namespace earmark
