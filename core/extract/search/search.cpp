#include "core/extract/search/search.h"

#include <unordered_map>

namespace earmark::reading {
namespace {

constexpr qsizetype BeamSize = 40;
constexpr double BeamWidth = 11;
constexpr double RequiredGain = 2.2;
constexpr double ItemisedGain = 1.2;
constexpr double NewRecordCost = 9;
constexpr double LateRowCost = 2;

struct Step
{
    std::shared_ptr<const Step> previous;
    Span span;
    const Mention *mention = nullptr; ///< Or else a row.
    const RowMention *row = nullptr;
    FieldId field = NoField;
    Role role = Role::States;
    int record = 0;
};

/// One way of reading the tokens up to some position.
struct Path
{
    std::shared_ptr<const Step> last;
    QList<const Step *> held; ///< What gives each field its value.
    Figures figures;
    int record = 0;
    double gain = 0;
    double sums = 0;
    std::size_t figuresHash = 0;

    double score() const { return gain + sums; }

    /// Paths with one future need not both be followed.
    bool hasFutureOf(const Path &other) const
    {
        const auto isHeld = [](const Step *step) { return step != nullptr; };
        return figuresHash == other.figuresHash && record == other.record
               && (last ? last->field : NoField) == (other.last ? other.last->field : NoField)
               && std::ranges::equal(held, other.held, {}, isHeld, isHeld);
    }
};

/// A beam search from the first token to the last.
class Search
{
public:
    Search(const Lattice &lattice, const FormRules &rules)
        : m_lattice(lattice)
        , m_rules(rules)
        , m_arriving(lattice.tokens.size() + 1)
    {
    }

    Path run(const QList<Mention> &mentions, const QList<RowMention> &rows)
    {
        m_arriving[0] += emptyPath();
        for (qsizetype at = 0; at < m_lattice.tokens.size(); ++at) {
            const QList<Path> beam = pruned(std::exchange(m_arriving[at], {}));
            m_arriving[at + 1] += beam;
            for (const Path &path : beam) {
                m_floor = beam.first().score() - BeamWidth;
                followMentions(path, startingIn(mentions, {at, at + 1}));
                followRows(path, startingIn(rows, {at, at + 1}));
            }
        }
        return pruned(m_arriving.last()).first();
    }

private:
    Path emptyPath() const
    {
        return {.held = QList<const Step *>(m_rules.fields.size()),
                .figures = Figures(m_rules.fields.size())};
    }

    /// A path that has just paid for a new record competes only with others that have.
    static QList<Path> pruned(QList<Path> paths)
    {
        std::ranges::stable_sort(paths, std::greater(), &Path::score);
        QList<Path> kept;
        QHash<int, qsizetype> counts;
        for (const Path &path : std::as_const(paths)) {
            if (path.score() < paths.first().score() - BeamWidth)
                break;
            const qsizetype most = path.record == paths.first().record ? BeamSize : BeamSize / 4;
            if (counts[path.record] < most
                && std::ranges::none_of(
                    kept, [&](const Path &better) { return path.hasFutureOf(better); })) {
                ++counts[path.record];
                kept += path;
            }
        }
        return kept;
    }

    /// A figure that every record has was probably said, unless its parts were.
    double gainOfRequired(const Figures &figures) const
    {
        double gain = 0;
        for (const FieldId field : m_rules.fieldIds()) {
            if (const FieldRule &rule = m_rules.fields[field];
                rule.spec.required && rule.isFigure())
                gain += figures[field] ? RequiredGain : figures.rows > 1 ? ItemisedGain : 0;
        }
        return gain;
    }

    void weighSums(Path &path)
    {
        path.figuresHash = path.figures.rows;
        for (const auto &figure : std::as_const(path.figures))
            path.figuresHash = qHashMulti(path.figuresHash, figure ? figure->toDouble() : -0.001);
        const auto [known, isNew] = m_sumWeights.try_emplace(path.figuresHash);
        if (isNew) {
            Figures figures = path.figures;
            known->second = gainOfRequired(figures);
            known->second += weightOf(settle(m_rules, m_rules.sums, figures));
        }
        path.sums = known->second;
    }

    /// Words serve as one value or as one cue, never as two.
    static bool clashes(const Path &path, Span span, const Marker *cue)
    {
        const Step *step = path.last.get();
        for (int back = 0; step && back < 3; ++back, step = step->previous.get()) {
            const Marker *earlier = step->mention ? step->mention->cue : nullptr;
            if ((cue && cue->span.overlaps(step->span)) || (earlier && earlier->span.overlaps(span))
                || (cue && earlier && !cue->cue->weak && !earlier->cue->weak
                    && cue->span.overlaps(earlier->span)))
                return true;
        }
        return false;
    }

    /// "Subtotal 400, shipping 20": the subtotal that was said left this row out.
    void followLateRow(Path path, const RowMention &row, const Sum &sum)
    {
        const FieldId total = sum.results[0];
        const FieldId column = sum.terms[0];
        if (!path.held[total] || !row.figures[column])
            return;
        if (!path.figures[column]) { // It stands for the rows before, and proves nothing by that.
            path.figures[column] = path.figures[total];
            ++path.figures.rows;
            path.gain -= weightOf({Outcome{Outcome::Kind::Holds}});
        }
        path.figures[total] = *path.figures[total] + *row.figures[column];
        path.gain -= LateRowCost;
        followRow(path, row, total);
    }

    void followRows(const Path &path, auto rows)
    {
        for (const RowMention &row : rows) {
            if (clashes(path, row.span, nullptr))
                continue;
            followRow(path, row, NoField);
            if (const Sum *sum = m_rules.sumOfRows(*row.table); sum && row.isExtra)
                followLateRow(path, row, *sum);
        }
    }

    void followRow(Path path, const RowMention &row, FieldId addsTo)
    {
        path.last = std::make_shared<Step>(path.last, row.span, nullptr, &row, addsTo, Role::States,
                                           path.record);
        path.gain += row.gain;
        addRow(*row.table, row.figures, path.figures);
        weighSums(path);
        m_arriving[row.span.end] += std::move(path);
    }

    void follow(const Path &from, const Mention &mention, FieldId field, Role role, double gain)
    {
        if (from.score() + gain < m_floor)
            return;
        Path path = from;
        path.last = std::make_shared<Step>(path.last, mention.span, &mention, nullptr, field, role,
                                           path.record);
        path.gain += gain;
        if (role != Role::Repeats) {
            path.held[field] = path.last.get();
            if (const auto *figure = std::get_if<Decimal>(&mention.candidate->value)) {
                path.figures[field] =
                    role == Role::AddsTo ? *path.figures[field] + *figure : *figure;
                weighSums(path);
            }
        }
        m_arriving[mention.span.end] += std::move(path);
    }

    void followMentions(const Path &path, auto mentions)
    {
        QMap<qsizetype, double> leftOver; // The best gain, by where it ends.
        for (const Mention &mention : mentions) {
            if (mention.field == NoField) {
                leftOver[mention.span.end] =
                    std::max(leftOver.value(mention.span.end), mention.gain);
                if (mention.support < 0 && mention.candidate->score > -2.4)
                    followEcho(path, mention);
            } else if (!m_rules.fields[mention.field].isColumn
                       && !clashes(path, mention.span, mention.cue)) {
                followField(path, mention);
            }
        }
        for (const auto &[end, gain] : leftOver.asKeyValueRange()) {
            if (gain > 0)
                m_arriving[end].emplace_back(path).gain += gain;
        }
    }

    void followField(const Path &path, const Mention &mention)
    {
        const FieldId field = mention.field;
        const FieldRule &rule = m_rules.fields[field];
        if (!path.held[field]) {
            follow(path, mention, field, Role::States,
                   mention.gain - costOfSequence(path, mention));
            return;
        }
        restate(path, mention, field);
        if (mention.gain > 3 && !rule.hidden && !holding(path, field).is(*mention.candidate)) {
            Path next = emptyPath();
            next.last = path.last;
            next.record = path.record + 1;
            next.gain = path.score() - NewRecordCost;
            follow(next, mention, field, Role::States, mention.gain);
        }
    }

    /// A date that counts from another comes after it, and with no cue that is all that shows it.
    double costOfSequence(const Path &path, const Mention &mention) const
    {
        const FieldId from = m_rules.fields[mention.field].countsFrom;
        if (from == NoField)
            return 0;
        const Step *start = path.held[from];
        if (!start)
            return mention.cue ? 0 : BeamWidth;
        return mention.candidate->value > start->mention->candidate->value ? 0 : 1.5;
    }

    /// A value with no cue may be a read-back, or a correction, of one already given.
    void followEcho(const Path &path, const Mention &mention)
    {
        for (const FieldId field : m_rules.fieldIds()) {
            const FieldRule &rule = m_rules.fields[field];
            if (path.held[field] && !rule.hidden && mention.candidate->suits(field, rule))
                restate(path, mention, field);
        }
    }

    void restate(const Path &path, const Mention &mention, FieldId field)
    {
        for (const auto [role, gain] :
             restatements(mention, holding(path, field), m_rules.fields[field], m_lattice))
            follow(path, mention, field, role, gain);
    }

    static Holding holding(const Path &path, FieldId field)
    {
        const Step &held = *path.held[field];
        const bool isLatest = path.last->mention && path.last->field == field;
        return {*held.mention, path.figures[field], (isLatest ? *path.last : held).span.end,
                isLatest};
    }

    const Lattice &m_lattice;
    const FormRules &m_rules;
    QList<QList<Path>> m_arriving; ///< By position.
    double m_floor = 0;
    std::unordered_map<std::size_t, double> m_sumWeights;
};

} // namespace

QList<Account> search(const Lattice &lattice, const FormRules &rules,
                      const QList<Mention> &mentions)
{
    const QList<RowMention> rows = findRows(lattice, rules, mentions);
    const Path best = Search(lattice, rules).run(mentions, rows);

    QList<Account> accounts(best.record + 1);
    for (const Step *step = best.last.get(); step; step = step->previous.get()) {
        Account &account = accounts[step->record];
        if (step->row) {
            account.rows.prepend(*step->row);
            account.rows.first().addsTo = step->field;
        } else {
            account.statements.prepend({*step->mention, step->role});
            account.statements.first().mention.field = step->field;
        }
        const Span span = step->mention ? step->mention->withCue() : step->span;
        account.span = account.span.size() > 0 ? account.span.united(span) : span;
    }

    // Between two records, the words belong to the one whose sentence they are in.
    for (qsizetype i = 1; i < accounts.size(); ++i) {
        const qsizetype border =
            std::max(accounts[i - 1].span.end, lattice.sentenceOf(accounts[i].span).first);
        accounts[i - 1].span.end = accounts[i].span.first = border;
    }
    accounts.first().span.first = 0;
    accounts.last().span.end = lattice.tokens.size();
    return accounts;
}

} // namespace earmark::reading
