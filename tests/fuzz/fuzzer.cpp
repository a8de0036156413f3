// What libFuzzer calls. The variable EARMARK_FUZZ names the target.

#include "tests/fuzz/targets.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRandomGenerator>

#include <algorithm>

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" size_t LLVMFuzzerMutate(char *data, size_t size, size_t room);

namespace {

/// Most changes to the bytes of JSON only break its syntax, which is Qt's to check and not ours.
class JsonMutator
{
public:
    explicit JsonMutator(quint32 seed)
        : m_random(seed)
    {
    }

    QJsonValue mutated(const QJsonValue &json)
    {
        m_met.append(json);
        if (oneIn(8))
            return replacement();
        if (QJsonObject object = json.toObject(); !object.isEmpty())
            return withOneChanged(
                object, [&](auto member) { object.insert(mutatedText({}), QJsonValue(*member)); });
        if (QJsonArray array = json.toArray(); !array.isEmpty())
            return withOneChanged(array, [&](auto item) { array.append(QJsonValue(*item)); });
        return json.isString() ? mutatedText(json.toString()) : replacement();
    }

private:
    bool oneIn(int odds) { return m_random.bounded(odds) == 0; }

    template <class Container, class Copy>
    QJsonValue withOneChanged(Container &container, const Copy &copy)
    {
        const auto chosen = container.begin() + m_random.bounded(container.size());
        if (oneIn(12)) {
            container.erase(chosen);
        } else if (oneIn(10)) {
            copy(chosen);
        } else {
            std::copy(container.constBegin(), container.constEnd(), std::back_inserter(m_met));
            *chosen = mutated(*chosen);
        }
        return container;
    }

    QJsonValue replacement()
    {
        static const QList<QJsonValue> extremes{QJsonValue(),  true,   "",      QJsonArray(),
                                                QJsonObject(), 0,      -1,      0.5,
                                                1e300,         -1e300, INT_MIN, INT_MAX,
                                                LLONG_MAX,     "nan",  "inf",   "999999999999999"};
        const QList<QJsonValue> &from = oneIn(2) ? m_met : extremes;
        return from[m_random.bounded(from.size())];
    }

    static QString mutatedText(const QString &text)
    {
        QByteArray bytes = text.toUtf8();
        const qsizetype size = bytes.size();
        bytes.resize(size + 40);
        bytes.truncate(LLVMFuzzerMutate(bytes.data(), size, bytes.size()));
        return QString::fromUtf8(bytes).trimmed();
    }

    QRandomGenerator m_random;
    QList<QJsonValue> m_met;
};

} // namespace

extern "C" size_t LLVMFuzzerCustomMutator(char *data, size_t size, size_t room, unsigned seed)
{
    const QJsonValue json = QJsonValue::fromJson(QByteArrayView(data, size));
    if (json.isObject() && seed % 8 != 0) {
        const QByteArray bytes =
            JsonMutator(seed).mutated(json).toJson(QJsonValue::JsonFormat::Compact);
        if (size_t(bytes.size()) <= room)
            return std::ranges::copy(bytes, data).out - data;
    }
    return LLVMFuzzerMutate(data, size, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    using namespace earmark::fuzz;
    static const auto target = std::ranges::find(Targets, qgetenv("EARMARK_FUZZ"),
                                                 [](Target each) { return QByteArray(each.name); });
    REQUIRE(target != Targets.end());
    target->run(QByteArray(data, size));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
