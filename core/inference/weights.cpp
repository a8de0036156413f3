#include "core/inference/weights.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QtEndian>

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>

namespace earmark {
namespace {

// Field numbers from onnx.proto.
enum { ModelGraph = 7 };
enum { GraphNode = 1, GraphInitializer = 5 };
enum { NodeInput = 1, NodeName = 3, NodeOperator = 4, NodeAttribute = 5 };
enum { AttributeGraph = 6 };
enum { TensorShape = 1, TensorType, TensorFloats = 4, TensorIntegers, TensorName = 8, TensorRaw };

struct Field
{
    int number = 0;
    quint64 integer = 0;
    QByteArrayView bytes;
};

/// A message's fields, pointing into it. Generated classes would copy every weight.
std::vector<Field> fieldsOf(QByteArrayView message)
{
    using Format = google::protobuf::internal::WireFormatLite;
    google::protobuf::io::CodedInputStream input(reinterpret_cast<const quint8 *>(message.data()),
                                                 int(message.size()));
    std::vector<Field> fields;
    while (const quint32 tag = input.ReadTag()) {
        const auto type = Format::GetTagWireType(tag);
        const bool hasBytes = type == Format::WIRETYPE_LENGTH_DELIMITED;
        std::uint64_t integer = 0;
        const bool isRead = hasBytes || type == Format::WIRETYPE_VARINT
                                ? input.ReadVarint64(&integer)
                                : Format::SkipField(&input, tag);
        const QByteArrayView rest = message.sliced(input.CurrentPosition());
        if (!isRead || (hasBytes && (integer > quint64(rest.size()) || !input.Skip(int(integer)))))
            throw std::runtime_error("a model's file is damaged");
        fields.push_back({Format::GetTagFieldNumber(tag), integer,
                          rest.first(hasBytes ? qsizetype(integer) : 0)});
    }
    return fields;
}

QString plainName(QString name)
{
    return name.remove("model.decoder.").remove("_merged_0").remove("_quantized");
}

} // namespace

Tensor Tensor::rows(qsizetype first, qsizetype count) const
{
    const qsizetype rowBytes = data.size() / shape.at(0);
    Tensor part = *this;
    part.data = data.mid(first * rowBytes, count * rowBytes);
    part.shape[0] = part.data.size() / rowBytes;
    return part;
}

std::vector<float> Tensor::floats() const
{
    std::vector<float> values(data.size() / (type == Type::Float ? sizeof(float) : 1));
    if (type == Type::Float) {
        qFromLittleEndian<float>(data.data(), std::ssize(values), values.data());
        return values;
    }
    std::ranges::transform(data, values.begin(), [this](char byte) {
        return ((type == Type::Int8 ? float(qint8(byte)) : float(quint8(byte))) - zero) * step;
    });
    return values;
}

Weights::Weights(const WeightsFile &file)
    : m_file(file.path)
{
    const uchar *content =
        m_file.open(QIODevice::ReadOnly) ? m_file.map(0, m_file.size()) : nullptr;
    if (!content)
        throw std::runtime_error((file.path + ": " + m_file.errorString()).toStdString());
    if (file.path.endsWith(".safetensors")) {
        readSafetensors({content, m_file.size()}, file.prefix);
        return;
    }
    for (const Field &field : fieldsOf({content, m_file.size()})) {
        if (field.number == ModelGraph)
            readGraph(field.bytes);
    }
}

bool Weights::contains(const QString &name) const
{
    return m_tensors.contains(m_aliases.value(name, name));
}

Tensor Weights::operator[](const QString &name) const
{
    if (!contains(name))
        throw std::runtime_error("a model's file lacks " + name.toStdString());
    const QString stored = m_aliases.value(name, name);
    Tensor tensor = m_tensors[stored];
    if (tensor.type != Tensor::Type::Float) {
        const std::vector<float> steps = m_tensors[stored + "_scale"].floats();
        tensor.step = steps.at(0);
        if (steps.size() > 1)
            tensor.columnSteps = steps;
        const Tensor zero = m_tensors[stored + "_zero_point"];
        // A float here is added after scaling.
        tensor.zero = zero.floats().at(0) / (zero.type == Tensor::Type::Float ? -tensor.step : 1);
    }
    return tensor;
}

/// The length of a JSON index, the index, and then the tensors.
void Weights::readSafetensors(QByteArrayView file, const QString &prefix)
{
    const QByteArrayView rest = file.mid(sizeof(qint64));
    const qint64 length = rest.isEmpty() ? 0 : qFromLittleEndian<qint64>(file.data());
    const QJsonObject index = QJsonValue::fromJson(rest.left(length)).toObject();
    for (const QString &name : index.keys()) {
        const QJsonValue entry = index[name];
        if (!name.startsWith(prefix) || entry["dtype"] != "F32")
            continue;
        const qint64 begin = entry["data_offsets"][0].toInteger();
        Tensor tensor{.data =
                          rest.mid(length + begin, entry["data_offsets"][1].toInteger() - begin)};
        for (const QJsonValue size : entry["shape"].toArray())
            tensor.shape << size.toInteger();
        m_tensors.insert(name.sliced(prefix.size()), tensor);
    }
}

void Weights::readGraph(QByteArrayView graph)
{
    for (const Field &field : fieldsOf(graph)) {
        if (field.number == GraphNode)
            readNode(field.bytes);
        else if (field.number == GraphInitializer)
            readTensor(field.bytes);
    }
}

void Weights::readNode(QByteArrayView node)
{
    QList<QByteArrayView> inputs;
    QByteArrayView path;
    QByteArrayView operation;
    for (const Field &field : fieldsOf(node)) {
        if (field.number == NodeInput)
            inputs << field.bytes;
        else if (field.number == NodeName)
            path = field.bytes;
        else if (field.number == NodeOperator)
            operation = field.bytes;
        else if (field.number == NodeAttribute && operation == "If")
            std::ranges::for_each(fieldsOf(field.bytes), [this](const Field &branch) {
                if (branch.number == AttributeGraph)
                    readGraph(branch.bytes);
            });
    }
    // The node "/layers.0/fc1/MatMul" takes what was "layers.0.fc1.weight".
    if (inputs.size() > 1 && inputs[1].startsWith("onnx::") && !inputs[1].endsWith("_scale")) {
        const QString module = QString::fromUtf8(path).section('/', 1, -2).replace('/', '.');
        m_aliases.insert(plainName(module) + (operation == "Add" ? ".bias" : ".weight"),
                         plainName(QString::fromUtf8(inputs[1])));
    }
}

void Weights::readTensor(QByteArrayView message)
{
    QString name;
    Tensor tensor;
    for (const Field &field : fieldsOf(message)) {
        if (field.number == TensorShape)
            tensor.shape << qsizetype(field.integer);
        else if (field.number == TensorType)
            tensor.type = Tensor::Type(field.integer);
        else if (field.number == TensorName)
            name = QString::fromUtf8(field.bytes);
        else if (field.number == TensorRaw || field.number == TensorFloats)
            tensor.data = field.bytes;
        // Only zero points are kept as a varint, and its first byte is theirs: the bit that says
        // more follows is set exactly when their own top bit is.
        else if (field.number == TensorIntegers)
            tensor.data = field.bytes.left(1);
    }
    m_tensors.insert(plainName(name), tensor);
}

} // namespace earmark
