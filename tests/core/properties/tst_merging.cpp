#include "core/review/reviewlog.h"
#include "tests/core/properties/luck.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;

namespace {

using Log = QList<ReviewEntry>;

const Form Order{.fields = {{"name"}, {"note"}}, .tables = {{"lines", {}, {{"item"}}}}};
const FieldPath Name{"name"};

Sheet fold(const Log &log)
{
    Sheet machine{{{"name", {QString("heard"), FieldStatus::Checked}}},
                  {{"lines", {{"1"}, {"2"}}}}};
    return ReviewLog(log).fold(Order, machine, [&machine](QUuid) { return machine; });
}

Edit anyEdit(Luck &luck)
{
    const QString row = luck.among({"1", "2", "added", "added too"});
    const int small = luck.bounded(4);
    const SetValue value{small == 0 ? std::nullopt : std::optional<Value>(QString::number(small))};
    return luck.among<Edit>({
        {Name, value},
        {Name, value},
        {Name, Withdrawal()},
        {Name, SetEvidence()},
        {{"lines", row, "item"}, value},
        {{"lines", row}, PlaceRow{small == 0 ? std::nullopt : std::optional<double>(small)}},
        {{}, Decision{ReviewState(small % 3)}},
        {SetSpeakers::target(), SetSpeakers{{{{small, 2}, {}, row}}}},
    });
}

void merge(Log &into, const Log &from)
{
    for (const ReviewEntry &entry : from) {
        if (!std::ranges::contains(into, entry.id, &ReviewEntry::id))
            into << entry;
    }
}

/// Its id says nothing of when it was made, as desks' clocks cannot be trusted.
void append(Log &log, const Edit &edit, Luck &luck)
{
    log << ReviewEntry{QUuid::fromUInt128(luck.generate64()),
                       "clerk",
                       {},
                       edit,
                       ReviewLog(log).heads(edit.target)};
}

/// Three desks that have edited apart, heard from each other now and then, and at last heard all.
QList<Log> anyDesks(Luck &luck)
{
    QList<Log> desks(3);
    for (int step = luck.bounded(40); step >= 0; --step) {
        Log &desk = desks[luck.bounded(3)];
        if (luck.oneIn(5))
            merge(desk, Log(desks[luck.bounded(3)]));
        else
            append(desk, anyEdit(luck), luck);
    }
    for (int turn = 0; turn < 4; ++turn)
        merge(desks[(turn + 1) % 3], desks[turn % 3]);
    return desks;
}

} // namespace

/// Many more histories, and kinds of edit, than the test of whole desks has time for.
class TestMerging : public QObject
{
    Q_OBJECT

    static constexpr int Cases = 1000;

private slots:
    void desksAgreeWhateverOrderTheyHeardIn()
    {
        forSeeds(Cases, [](Luck &luck) {
            QList<Log> desks = anyDesks(luck);
            std::ranges::shuffle(desks.last(), luck);
            for (const Log &desk : std::as_const(desks)) {
                QVERIFY(fold(desk) == fold(desks.first()));
                for (const FieldPath &target : {FieldPath(), SetSpeakers::target()})
                    QVERIFY(ReviewLog(desk).current(target)
                            == ReviewLog(desks.first()).current(target));
            }
        });
    }

    void aValueThatNobodyReplacedIsOnOfferAndRivalsAreDoubted()
    {
        int disputes = 0;
        forSeeds(Cases, [&disputes](Luck &luck) {
            const Log log = anyDesks(luck).first();
            const Field field = fold(log).fields["name"];
            for (const ReviewEntry &entry : log) {
                const auto *set = std::get_if<SetValue>(&entry.edit.change);
                const auto replaces = [&entry](const ReviewEntry &other) {
                    return other.supersedes.contains(entry.id);
                };
                if (!set || entry.edit.target != Name || std::ranges::any_of(log, replaces)
                    || set->value == field.value)
                    continue;
                ++disputes;
                QCOMPARE(field.status, FieldStatus::Doubtful);
                QVERIFY(!set->value || field.alternatives.contains(*set->value));
            }
        });
        QCOMPARE_GT(disputes, Cases / 10);
    }

    void anEditThatHasSeenAllSettlesIt()
    {
        forSeeds(Cases, [](Luck &luck) {
            QList<Log> desks = anyDesks(luck);
            append(desks.first(), {Name, SetValue{QString("settled")}}, luck);
            merge(desks.last(), desks.first());
            const Field field = fold(desks.last()).fields["name"];
            QVERIFY(field.value == Value(QString("settled")));
            QCOMPARE(field.status, FieldStatus::Confirmed);
        });
    }
};

EARMARK_SUITE(TestMerging)
#include "tst_merging.moc"
