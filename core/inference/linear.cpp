#include "core/inference/linear.h"

#include <bit>

namespace earmark {
namespace {

constexpr quint8 SignBit = 0x80;

std::vector<quint8> withoutSign(const auto &signedBytes)
{
    std::vector<quint8> bytes(signedBytes.begin(), signedBytes.end());
    for (quint8 &byte : bytes)
        byte ^= SignBit;
    return bytes;
}

} // namespace

ByteRows::ByteRows(const Matrix &matrix)
    : ByteRows(matrix, 1, 1)
{
}

ByteRows::ByteRows(const Matrix &matrix, qsizetype size, qsizetype stride)
    : bytes((matrix.rows() - size) / stride + 1, size * matrix.width())
    , scales(bytes.rows())
{
    for (qsizetype row = 0; row < bytes.rows(); ++row) {
        const auto window = matrix.values().subspan(row * stride * matrix.width(), bytes.width());
        scales[row] = kernels::quantize(window, bytes[row]);
    }
}

Linear::Linear(const Weights &weights, const QString &name)
{
    prepare(weights[name + ".weight"]);
    m_bias = biasOf(weights, name, std::ssize(m_steps));
}

Linear Linear::convolution(const Weights &weights, const QString &name)
{
    Linear linear;
    linear.prepare(convolutionMatrix(weights[name + ".weight"]));
    linear.m_bias = biasOf(weights, name, std::ssize(linear.m_steps));
    return linear;
}

Linear Linear::transposed(const Tensor &table)
{
    const qsizetype entries = table.shape.at(0);
    const qsizetype width = table.shape.at(1);
    Linear linear;
    linear.m_bias.resize(entries);
    if (table.type == Tensor::Type::Float) {
        linear.prepare(table);
        return linear;
    }
    constexpr qsizetype Block = 64; // This many entries stay in the cache while they are turned.
    Table<quint8> turned(width, entries);
    for (qsizetype first = 0; first < entries; first += Block) {
        const qsizetype count = std::min(Block, entries - first);
        for (qsizetype column = 0; column < width; ++column) {
            const char *from = table.data.data() + first * width + column;
            quint8 *to = &turned[column][first];
            for (qsizetype entry = 0; entry < count; ++entry)
                to[entry] = from[entry * width];
        }
    }
    linear.m_steps.assign(entries, table.step);
    linear.prepare(turned.values(), quint8(table.zero));
    return linear;
}

void Linear::prepare(const Tensor &matrix)
{
    // Floats come as they were trained, a row for each output, like a convolution of size one.
    if (matrix.type == Tensor::Type::Float)
        return prepare(convolutionMatrix(matrix));
    m_steps = matrix.columnSteps;
    m_steps.resize(matrix.shape.at(1), matrix.step);
    if (matrix.type == Tensor::Type::Int8)
        return prepare(withoutSign(matrix.data), quint8(matrix.zero + SignBit));
    prepare({reinterpret_cast<const quint8 *>(matrix.data.data()), std::size_t(matrix.data.size())},
            quint8(matrix.zero));
}

void Linear::prepare(const Matrix &matrix)
{
    const ByteColumns columns(matrix);
    m_steps = columns.steps;
    prepare(withoutSign(columns.bytes.values()), SignBit);
}

void Linear::prepare(std::span<const quint8> bytes, quint8 zero)
{
    m_product = makeByteProduct(bytes, std::ssize(m_steps), zero);
    m_inputs = std::ssize(bytes) / std::ssize(m_steps);
    Table<quint8> ones(1, m_inputs);
    std::ranges::fill(ones.values(), 1);
    const Matrix sums = m_product(ones);
    for (const float &sum : sums.values())
        m_sums.push_back(float(std::bit_cast<qint32>(sum)));
}

Matrix Linear::operator()(const ByteRows &rows) const
{
    Matrix result = m_product(rows.bytes);
    for (qsizetype row = 0; row < result.rows(); ++row)
        kernels::dequantize(result[row], rows.scales[row], m_steps, m_sums, m_bias);
    return result;
}

Matrix convolutionMatrix(const Tensor &weights)
{
    const std::vector<float> values = weights.floats();
    const qsizetype channels = weights.shape.at(1);
    const qsizetype size = weights.shape.value(2, 1);
    Matrix matrix(size * channels, weights.shape.at(0));
    for (qsizetype channel = 0; channel < channels; ++channel) {
        for (qsizetype tap = 0; tap < size; ++tap) {
            for (const auto [output, weight] :
                 std::views::enumerate(matrix[tap * channels + channel]))
                weight = values[(output * channels + channel) * size + tap];
        }
    }
    return matrix;
}

std::vector<float> biasOf(const Weights &weights, const QString &name, qsizetype size)
{
    const QString bias = name + ".bias";
    return weights.contains(bias) ? weights[bias].floats() : std::vector<float>(size);
}

ByteColumns::ByteColumns(const Matrix &matrix)
    : bytes(matrix.rows(), matrix.width())
    , steps(matrix.width(), 1e-9F)
{
    for (qsizetype row = 0; row < matrix.rows(); ++row)
        kernels::extendReach(steps, matrix[row]);
    std::vector<float> gains;
    for (float &step : steps) {
        step /= 127;
        gains.push_back(1 / step);
    }
    for (qsizetype row = 0; row < matrix.rows(); ++row)
        kernels::roundToBytes(matrix[row], gains, bytes[row].data());
}

} // namespace earmark
