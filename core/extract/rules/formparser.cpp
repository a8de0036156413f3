#include "core/extract/rules/formparser.h"

#include "core/extract/rubricfile.h"
#include "core/extract/rules/cuewriter.h"
#include "core/extract/rules/filecheck.h"
#include "core/extract/rules/talk.h"
#include "core/spoken/lexicon.h"

#include <QRegularExpression>

namespace earmark::reading {
namespace {

class FormParser : FileCheck
{
    Q_DECLARE_TR_FUNCTIONS(FormParser)

public:
    explicit FormParser(const QJsonObject &file)
        : m_file(file)
        , m_cues(*m_rules, file["terms"].toObject())
    {
    }

    Result<Form> parse()
    {
        allowKeys(m_file, "id version title class headline figure terms topic offTopic ignore "
                          "reversal fields tables sums duplicates");
        m_form.id = identifier(m_file, "id");
        m_form.version = m_file["version"].toInt(m_file.contains("version") ? 0 : 1);
        require(m_form.version > 0, tr("“version” must be a whole number from 1."));
        m_form.title = textOr(m_file["title"], m_form.id);
        m_form.dataClass = named<DataClass>(m_file, "class");

        for (const QJsonObject &field : objects(m_file, "fields")) {
            if (field["type"] == nameOf(FieldType::Score) || field["written"].toBool())
                readUncuedField(field);
            else
                readField(field, false, m_form.fields);
        }
        for (const QJsonObject &table : objects(m_file, "tables"))
            readTable(table);
        for (const QJsonObject &field : objects(m_file, "fields"))
            readCounting(field);
        m_rules->sums = readSums(m_file, {});
        for (const QJsonObject &key : objects(m_file, "duplicates"))
            readDuplicateKey(key);
        m_form.headlineField = shownKey(m_file["headline"].toString());
        m_form.figureField = shownKey(m_file["figure"].toString());
        readFormCues();

        if (fault())
            return fail(ErrorKind::Input, *fault());
        m_form.rules = m_rules;
        return m_form;
    }

private:
    /// Columns are known as "table.column".
    FieldId idOf(const QString &key, std::initializer_list<FieldType> types = {})
    {
        if (!require(m_ids.contains(key), tr("There is no field “%1”.").arg(key)))
            return NoField;
        const FieldId id = m_ids[key];
        require(types.size() == 0 || std::ranges::contains(types, m_rules->fields[id].spec.type),
                tr("The field “%1” has the wrong type for its use.").arg(key));
        return id;
    }

    QString shownKey(const QString &key)
    {
        require(key.isEmpty() || m_form.field(key), tr("There is no field “%1”.").arg(key));
        return key;
    }

    void addCues(const QStringList &phrases, const Cue &cue)
    {
        if (const auto bad = m_cues.add(phrases, cue)) {
            require(false, tr("The phrase “%1” is malformed, names an unknown term, or takes the "
                              "form past %2 phrases.")
                               .arg(*bad)
                               .arg(CueWriter::MaxPhrases));
        }
    }

    FieldSpec readSpec(const QJsonObject &object, const QString &prefix = {})
    {
        FieldSpec spec{.key = identifier(object, "key"),
                       .type = named<FieldType>(object, "type"),
                       .required = object["required"].toBool(),
                       .description = object["description"].toString().simplified()};
        spec.label = textOr(object["label"], spec.key);
        claimKey(prefix + spec.key);
        return spec;
    }

    void claimKey(const QString &key)
    {
        require(!m_keys.contains(key),
                tr("The key “%1” is used twice.").arg(key.section(u'.', -1)));
        m_keys += key;
    }

    /// A score is judged, and a written description is not said, so neither has a rule.
    void readUncuedField(const QJsonObject &object)
    {
        FieldSpec spec = readSpec(object);
        if (spec.type == FieldType::Score) {
            allowKeys(object, "key label type required description levels");
            const Result<QList<Level>> levels = parseLevels(object["levels"], spec.label);
            require(levels.has_value(), levels.error_or(Error()).message);
            spec.levels = levels.value_or(QList<Level>());
        } else {
            allowKeys(object, "key label type description written");
            require(spec.type == FieldType::Text && m_form.writtenField.isEmpty(),
                    tr("Only one field can be “written”, and it must be text."));
            m_form.writtenField = spec.key;
        }
        m_form.fields += spec;
    }

    FieldId readField(const QJsonObject &object, bool isColumn, QList<FieldSpec> &shown,
                      const QString &prefix = {})
    {
        allowKeys(object,
                  "key label type required description hidden unprompted adds list lean counts "
                  "cues hints ignore qualifiers minus values examples typical units endings");
        FieldRule rule{.spec = readSpec(object, prefix),
                       .isColumn = isColumn,
                       .hidden = object["hidden"].toBool(),
                       .unprompted = object["unprompted"].toBool(),
                       .adds = object["adds"].toBool(),
                       .listed = object.contains("list"),
                       .units = spoken::wordList(object["units"]),
                       .endings = spoken::wordList(object["endings"]),
                       .lean =
                           object["lean"] == "future" ? spoken::Lean::Future : spoken::Lean::Past};
        FieldSpec &spec = rule.spec;
        require(spec.type != FieldType::Score,
                tr("The column “%1” cannot be a score.").arg(spec.key));
        if (spec.type == FieldType::Choice) {
            spec.choices = object["values"].toObject().keys();
            require(!spec.choices.isEmpty(), tr("The choice “%1” needs “values”.").arg(spec.key));
        }
        if (rule.listed) {
            require(object["list"] == "suppliers" && spec.type == FieldType::Name && !isColumn,
                    tr("Only a name can have a “list”, and the only list is “suppliers”."));
            m_form.supplierField = spec.key;
        }

        const FieldId id = m_rules->fields.size();
        m_ids.insert(prefix + spec.key, id);
        m_rules->fields += rule;
        if (!rule.hidden)
            shown += spec;
        readFieldCues(object, id);
        return id;
    }

    void readFieldCues(const QJsonObject &object, FieldId id)
    {
        using spoken::wordList;
        const FieldRule &rule = m_rules->fields[id];
        const bool cuedByLabel = !object.contains("cues") && !rule.isColumn;
        addCues(cuedByLabel
                    ? QStringList{QString(rule.spec.label).remove(QRegularExpression("[(){}|]"))}
                    : wordList(object["cues"]),
                {.field = id});
        addCues(wordList(object["hints"]), {.field = id, .weak = true});
        addCues(wordList(object["ignore"]), {Cue::Kind::Ignore, id});
        addCues(wordList(object["qualifiers"]), {Cue::Kind::Qualifier, id});
        addCues(wordList(object["examples"]), {Cue::Kind::Example, id});
        require(!object.contains("examples") || rule.isWording()
                    || rule.spec.type == FieldType::Measure,
                tr("Only text, a name or a measure can have “examples”, and “%1” is none.")
                    .arg(rule.spec.key));
        addCues(wordList(object["typical"]), {Cue::Kind::Typical, id});
        addCues(wordList(object["minus"]), {Cue::Kind::Minus, id});

        const QJsonObject values = object["values"].toObject();
        for (const QString &text : values.keys()) {
            const Value value = valueFromText(rule.spec.type, text);
            const bool mustConvert = rule.isFigure() || rule.spec.type == FieldType::Date;
            require(!mustConvert || !std::holds_alternative<QString>(value),
                    tr("“%1” in the “values” of “%2” is not of the field’s type.")
                        .arg(text, rule.spec.key));
            const QStringList phrases = wordList(values[text]);
            addCues(phrases.isEmpty() ? QStringList{text} : phrases,
                    {.kind = Cue::Kind::Value, .field = id, .value = value});
        }
    }

    void readCounting(const QJsonObject &field)
    {
        if (!field.contains("counts"))
            return;
        const FieldId id = idOf(field["key"].toString(), {FieldType::Date});
        if (id == NoField)
            return;
        m_rules->fields[id].countsFrom =
            idOf(field["counts"]["from"].toString(), {FieldType::Date});
        m_rules->fields[id].countsDays =
            idOf(field["counts"]["days"].toString(), {FieldType::Number});
    }

    void readTable(const QJsonObject &object)
    {
        allowKeys(object, "key label columns orders sums");
        TableSpec spec{identifier(object, "key")};
        spec.label = textOr(object["label"], spec.key);
        claimKey(spec.key);
        const QString prefix = spec.key + u'.';

        TableRule rule{spec.key};
        for (const QJsonObject &column : objects(object, "columns"))
            rule.columns += readField(column, true, spec.columns, prefix);
        require(!rule.columns.isEmpty(), tr("The table “%1” needs “columns”.").arg(spec.key));

        QStringList orders = spoken::wordList(object["orders"]);
        if (orders.isEmpty())
            orders += (spec.columns | std::views::transform(&FieldSpec::key)
                       | std::ranges::to<QStringList>())
                          .join(u' ');
        for (const QString &cells : std::as_const(orders)) {
            RowOrder &order = rule.orders.emplace_back();
            for (const QString &cell : cells.split(u' ', Qt::SkipEmptyParts))
                order.cells += {idOf(prefix + QString(cell).remove(u'?')), cell.endsWith(u'?')};
        }
        rule.sums = readSums(object, prefix);
        m_form.tables += spec;
        m_rules->tables += rule;
    }

    QList<Sum> readSums(const QJsonObject &parent, const QString &prefix)
    {
        const auto figures = [&](const QJsonValue &keys) {
            QList<FieldId> ids;
            for (const QString &key : spoken::wordList(keys))
                ids += idOf(prefix + key, {FieldType::Money, FieldType::Number});
            return ids;
        };
        QList<Sum> sums;
        for (const QJsonObject &object : objects(parent, "sums")) {
            allowKeys(object, "result add multiply percent");
            Sum sum{Sum::Kind::Add, figures(object["result"]), figures(object["add"])};
            if (object.contains("multiply"))
                sum = {Sum::Kind::Multiply, sum.results, figures(object["multiply"])};
            else if (object.contains("percent"))
                sum = {Sum::Kind::Percent, sum.results, figures(object["percent"])};
            require(
                !sum.results.isEmpty()
                    && (sum.kind == Sum::Kind::Add ? !sum.terms.isEmpty() : sum.terms.size() == 2),
                tr("A sum needs a “result”, and fields to “add” or two to “multiply” or take a "
                   "“percent” of."));
            sums += sum;
        }
        return sums;
    }

    void readDuplicateKey(const QJsonObject &object)
    {
        allowKeys(object, "fields blocks");
        const DuplicateKey key{spoken::wordList(object["fields"]), object["blocks"].toBool()};
        require(!key.fields.isEmpty(), tr("Each of “duplicates” needs “fields”."));
        for (const QString &field : key.fields)
            shownKey(field);
        m_form.duplicateKeys += key;
    }

    void readFormCues()
    {
        using enum Cue::Kind;
        using spoken::wordList;
        addCues(wordList(m_file["topic"]), {Topic});
        addCues(wordList(m_file["offTopic"]), {OffTopic});
        addCues(wordList(m_file["reversal"]), {Reversal});
        addCues(wordList(m_file["ignore"]) + talk().distractors, {Ignore});
        addCues(talk().corrections, {Correction});
        addCues(talk().weakCorrections, {.kind = Correction, .weak = true});
        addCues(talk().denials, {Denial});
        addCues(talk().hedges, {Hedge});
        addCues(talk().weakHedges, {.kind = Hedge, .weak = true});
    }

    const QJsonObject m_file;
    Form m_form;
    std::shared_ptr<FormRules> m_rules = std::make_shared<FormRules>();
    CueWriter m_cues;
    QSet<QString> m_keys;
    QHash<QString, FieldId> m_ids;
};

} // namespace

Result<Form> parseFields(const QJsonObject &file)
{
    return FormParser(file).parse();
}

} // namespace earmark::reading
