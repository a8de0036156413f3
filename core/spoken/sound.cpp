#include "core/spoken/sound.h"

#include <QVarLengthArray>

namespace earmark::spoken {
namespace {

/// Spellings and their sounds, longest first; "c" stands for "ch" and "sh", and "x" for "th".
constexpr std::array<std::pair<std::string_view, std::string_view>, 43> Spellings{{
    {"tion", "cun"}, {"sion", "cun"}, {"ough", "o"}, {"augh", "o"}, {"eigh", "a"}, {"igh", "i"},
    {"tch", "c"},    {"sch", "c"},    {"dge", "j"},  {"chr", "kr"}, {"ch", "c"},   {"sh", "c"},
    {"sz", "c"},     {"cz", "c"},     {"th", "x"},   {"ph", "f"},   {"pf", "f"},   {"gh", "g"},
    {"kh", "k"},     {"dh", "d"},     {"bh", "b"},   {"ck", "k"},   {"kn", "n"},   {"wr", "r"},
    {"wh", "w"},     {"qu", "kw"},    {"ce", "se"},  {"ci", "si"},  {"cy", "si"},  {"ee", "i"},
    {"ea", "i"},     {"oo", "u"},     {"ew", "u"},   {"ow", "o"},   {"aw", "o"},   {"au", "o"},
    {"ay", "a"},     {"ey", "i"},     {"c", "k"},    {"q", "k"},    {"x", "ks"},   {"z", "s"},
    {"y", "i"},
}};

bool isVowel(char sound)
{
    return std::string_view("aeiou").contains(sound);
}

/// One letter for each group of sounds that recognisers mistake for each other.
char familyOf(char sound)
{
    //                                    abcdefghijklmnopqrstuvwxyz
    constexpr std::string_view Families = "abcdafgaacglnnabgrsdafwfas";
    return Families[sound - 'a'];
}

struct Costs
{
    std::array<float, 26> losing{};
    std::array<std::array<float, 26>, 26> changing{};
};

Costs makeCosts()
{
    Costs costs;
    const std::string_view stops = "bpdtgkfvx";
    for (char a = 'a'; a <= 'z'; ++a) {
        const bool faint = std::string_view("hwr").contains(a);
        costs.losing.at(a - 'a') = isVowel(a) || faint ? 0.5F : 1.0F;
        for (char b = 'a'; b <= 'z'; ++b) {
            float &cost = costs.changing.at(a - 'a').at(b - 'a');
            if (a == b)
                cost = 0;
            else if (isVowel(a) && isVowel(b))
                cost = 0.3F;
            else if ((a == 'r' && isVowel(b)) || (b == 'r' && isVowel(a)))
                cost = 0.6F;
            else if (familyOf(a) == familyOf(b) || (std::min(a, b) == 'v' && std::max(a, b) == 'w'))
                cost = 0.5F;
            else
                cost = stops.contains(a) && stops.contains(b) ? 0.7F : 1.1F;
        }
    }
    return costs;
}

const Costs &costs()
{
    static const Costs table = makeCosts();
    return table;
}

double weightOf(QByteArrayView sound)
{
    double weight = 0;
    for (const char letter : sound)
        weight += costs().losing[letter - 'a'];
    return weight;
}

} // namespace

Sound soundOf(const QString &text)
{
    QByteArray letters = text.normalized(QString::NormalizationForm_D).toLower().toLatin1();
    letters.removeIf([](char c) { return c < 'a' || c > 'z'; });

    Sound sound;
    for (std::string_view rest = letters; !rest.empty();) {
        const auto rule = std::ranges::find_if(Spellings, [&](const auto &spelling) {
            return rest[0] == spelling.first[0] && rest.starts_with(spelling.first);
        });
        const auto [spelled, said] =
            rule != Spellings.end() ? *rule : std::pair(rest.substr(0, 1), rest.substr(0, 1));
        rest.remove_prefix(spelled.size());
        for (const char letter : said) {
            if (!sound.endsWith(letter))
                sound += letter;
        }
    }
    if (sound.size() > 3 && sound.endsWith('e'))
        sound.chop(1);
    return sound;
}

Sound blurred(const Sound &sound)
{
    Sound families;
    for (const char letter : sound) {
        if (const char family = familyOf(letter); !families.endsWith(family))
            families += family;
    }
    return families;
}

double soundDistance(QByteArrayView a, QByteArrayView b)
{
    const Costs &cost = costs();
    QVarLengthArray<float, 64> row(b.size() + 1, 0.0F);
    for (qsizetype j = 0; j < b.size(); ++j)
        row[j + 1] = row[j] + cost.losing[b[j] - 'a'];
    for (const char letter : a) {
        const float losing = cost.losing[letter - 'a'];
        const auto &changing = cost.changing[letter - 'a'];
        float diagonal = std::exchange(row[0], row[0] + losing);
        for (qsizetype j = 0; j < b.size(); ++j) {
            const float best = std::min({diagonal + changing[b[j] - 'a'], row[j + 1] + losing,
                                         row[j] + cost.losing[b[j] - 'a']});
            diagonal = std::exchange(row[j + 1], best);
        }
    }
    return row.back();
}

double likeness(QByteArrayView a, QByteArrayView b)
{
    const double weight = std::max(weightOf(a), weightOf(b));
    return weight > 0 ? std::max(0.0, 1 - soundDistance(a, b) / weight) : 0;
}

} // namespace earmark::spoken
