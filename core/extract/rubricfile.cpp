#include "core/extract/rubricfile.h"

#include "core/extract/rules/filecheck.h"
#include "core/extract/rules/rules.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace earmark {
namespace {

using reading::textOr;

constexpr qsizetype MostCriteria = 50;
constexpr qsizetype FewestLevels = 2;
constexpr qsizetype MostLevels = 11;
constexpr int HighestScore = 100;

struct Rubric
{
    Q_DECLARE_TR_FUNCTIONS(Rubric)
};

std::unexpected<Error> refuse(const QString &message)
{
    return fail(ErrorKind::Input, message);
}

/// A key that was passed over, such as a weight, would seem to count.
Result<> checkKeys(const QJsonObject &object, const QStringList &known, const QString &owner)
{
    for (const QString &key : object.keys()) {
        if (!known.contains(key)) {
            return refuse(Rubric::tr("“%1” has the unknown key “%2”. The keys there are: %3.")
                              .arg(owner, key, known.join(", ")));
        }
        if (QStringList{"title", "name", "description"}.contains(key) && !object[key].isString()
            && !object[key].isNull()) {
            return refuse(
                Rubric::tr("The “%1” of “%2” must be text in quotation marks.").arg(key, owner));
        }
    }
    return {};
}

/// Checks an object's keys, and that its id can name a form or a field.
Result<QString> idOf(const QJsonObject &object, const QStringList &known, const QString &lacking)
{
    QString id = object["id"].toString().trimmed();
    if (id.isEmpty())
        return refuse(lacking);
    if (!reading::isIdentifier(id)) {
        return refuse(Rubric::tr("An “id” must be a letter followed by up to 63 letters, digits, "
                                 "“_” or “-”, not “%1”.")
                          .arg(id));
    }
    return checkKeys(object, known, id).transform([&id] { return id; });
}

Result<Level> parseLevel(const QJsonObject &object, const QString &name)
{
    Level level{object["score"].toInt(-1), textOr(object["anchor"])};
    if (level.score < 0 || level.score > HighestScore) {
        return refuse(Rubric::tr("Each level of “%1” needs a “score”: a whole number from 0 to "
                                 "%2, without quotation marks.")
                          .arg(name)
                          .arg(HighestScore));
    }
    if (level.anchor.isEmpty()) {
        return refuse(Rubric::tr("Level %1 of “%2” needs an “anchor” that says what earns it.")
                          .arg(level.score)
                          .arg(name));
    }
    return checkKeys(object, {"score", "anchor"}, name).transform([&level] { return level; });
}

Result<FieldSpec> parseCriterion(const QJsonObject &object, qsizetype number)
{
    const Result<QString> id = idOf(object, {"id", "name", "description", "levels"},
                                    Rubric::tr("Criterion %1 needs an “id”.").arg(number));
    if (!id)
        return std::unexpected(id.error());
    const QString name = textOr(object["name"], *id);
    return parseLevels(object["levels"], name).transform([&](const QList<Level> &levels) {
        return FieldSpec{.key = *id,
                         .label = name,
                         .type = FieldType::Score,
                         .required = true,
                         .description = textOr(object["description"]),
                         .levels = levels};
    });
}

/// A scorecard says who was seen, and ends with what the reviewer makes of it.
QList<FieldSpec> withParticulars(const QList<FieldSpec> &scores)
{
    using namespace interview;
    const QList<FieldSpec> opening{{CandidateKey, Rubric::tr("Candidate"), FieldType::Name},
                                   {RoleKey, Rubric::tr("Role"), FieldType::Text},
                                   {.key = CandidateToldKey,
                                    .label = Rubric::tr("Told of recording"),
                                    .type = FieldType::Choice,
                                    .choices = {"yes", "no"}}};
    const QList<FieldSpec> closing{{NotesKey, Rubric::tr("Notes"), FieldType::Text},
                                   {.key = RecommendationKey,
                                    .label = Rubric::tr("Recommendation"),
                                    .type = FieldType::Choice,
                                    .choices = {"strong yes", "yes", "no", "strong no"}}};
    return opening + scores + closing;
}

Result<QList<FieldSpec>> parseCriteria(const QJsonArray &criteria)
{
    if (criteria.isEmpty() || criteria.size() > MostCriteria)
        return refuse(Rubric::tr("“criteria” must be a list of 1 to %1.").arg(MostCriteria));
    const QList<FieldSpec> particulars = withParticulars({});
    QList<FieldSpec> scores;
    for (const QJsonValue criterion : criteria) {
        const Result<FieldSpec> score = parseCriterion(criterion.toObject(), scores.size() + 1);
        if (!score)
            return std::unexpected(score.error());
        if (std::ranges::contains(scores, score->key, &FieldSpec::key))
            return refuse(Rubric::tr("Two criteria have the id “%1”.").arg(score->key));
        if (std::ranges::contains(particulars, score->key, &FieldSpec::key)) {
            return refuse(Rubric::tr("Every interview has a field “%1”. Give that criterion "
                                     "another id.")
                              .arg(score->key));
        }
        scores += *score;
    }
    return scores;
}

} // namespace

bool isRubric(const QJsonObject &file)
{
    return file.contains("criteria");
}

Result<Form> parseRubric(const QJsonObject &file)
{
    const Result<QString> id =
        idOf(file, {"id", "version", "title", "criteria"}, Rubric::tr("The rubric needs an “id”."));
    if (!id)
        return std::unexpected(id.error());
    const int version = file.contains("version") ? file["version"].toInt() : 1;
    if (version < 1)
        return refuse(Rubric::tr("“version” must be a whole number from 1."));
    return parseCriteria(file["criteria"].toArray()).transform([&](const QList<FieldSpec> &scores) {
        return Form{.id = *id,
                    .version = version,
                    .title = textOr(file["title"], *id),
                    .dataClass = DataClass::Hiring,
                    .fields = withParticulars(scores),
                    .headlineField = interview::CandidateKey,
                    .rules = std::make_shared<FormRules>()};
    });
}

Result<QList<Level>> parseLevels(const QJsonValue &levels, const QString &name)
{
    const QJsonArray listed = levels.toArray();
    if (listed.size() < FewestLevels || listed.size() > MostLevels) {
        return refuse(Rubric::tr("“%1” needs “levels”: a list of %2 to %3, each with a “score” and "
                                 "an “anchor”.")
                          .arg(name)
                          .arg(FewestLevels)
                          .arg(MostLevels));
    }
    QList<Level> parsed;
    for (const QJsonValue item : listed) {
        const Result<Level> level = parseLevel(item.toObject(), name);
        if (!level)
            return std::unexpected(level.error());
        if (std::ranges::contains(parsed, level->score, &Level::score)) {
            return refuse(
                Rubric::tr("“%1” has two levels with the score %2.").arg(name).arg(level->score));
        }
        parsed += *level;
    }
    std::ranges::sort(parsed, {}, &Level::score);
    return parsed;
}

} // namespace earmark
