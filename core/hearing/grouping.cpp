#include "core/hearing/grouping.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <ranges>

namespace earmark {
namespace {

constexpr std::size_t MostGroups = 6;
constexpr int Rounds = 10;
constexpr double SmallestShare = 0.02;
constexpr double ChanceAllowance = 1.5;

/// What a split must achieve.
struct Bar
{
    double gain;
    double distance;
};
constexpr Bar UsualGroup{18, 1.4};
constexpr Bar FurtherGroup{36, 2};

using Place = std::valarray<double>;

struct Grouping
{
    std::vector<Place> centres;
    std::vector<double> weights;
    std::vector<int> groups;
    double cost = 0;
};

double squared(const Place &a, const Place &b)
{
    return ((a - b) * (a - b)).sum();
}

/// The Viterbi algorithm.
void assign(std::span<const Point> points, Grouping &grouping)
{
    std::vector<double> costs(grouping.centres.size());
    std::vector<std::array<int, MostGroups>> cameFrom(points.size());
    const auto cheapest = [&] { return int(std::ranges::min_element(costs) - costs.begin()); };
    for (const auto [point, from] : std::views::zip(points, cameFrom)) {
        const int leader = cheapest();
        const double changed = costs[leader] + point.changeCost;
        for (const auto [group, cost] : std::views::enumerate(costs)) {
            from[group] = changed < cost ? leader : int(group);
            cost = std::min(cost, changed)
                   + point.weight * squared(point.place, grouping.centres[group]) / 2;
        }
    }
    int group = cheapest();
    grouping.cost = costs[group];
    grouping.groups.resize(points.size());
    for (std::size_t i = points.size(); i-- > 0;)
        grouping.groups[i] = std::exchange(group, cameFrom[i][group]);
}

void recentre(std::span<const Point> points, Grouping &grouping)
{
    grouping.weights.assign(grouping.centres.size(), 1e-9);
    for (Place &centre : grouping.centres)
        centre = 0;
    for (const auto [point, group] : std::views::zip(points, grouping.groups)) {
        grouping.centres[group] += point.weight * point.place;
        grouping.weights[group] += point.weight;
    }
    for (const auto [centre, weight] : std::views::zip(grouping.centres, grouping.weights))
        centre /= weight;
}

Grouping settled(std::span<const Point> points, std::vector<Place> centres)
{
    Grouping grouping{.centres = std::move(centres)};
    for (int round = 0; round < Rounds; ++round) {
        assign(points, grouping);
        recentre(points, grouping);
    }
    return grouping;
}

/// The direction in which a group is widest, by power iteration.
Place widestAxis(std::span<const Point> points, const Grouping &grouping, int group)
{
    const Place &centre = grouping.centres[group];
    Place axis(1., centre.size());
    for (int round = 0; round < Rounds; ++round) {
        Place next(centre.size());
        for (const auto [point, own] : std::views::zip(points, grouping.groups)) {
            if (own == group)
                next +=
                    point.weight * ((point.place - centre) * axis).sum() * (point.place - centre);
        }
        axis = next / std::sqrt((next * next).sum() + 1e-30);
    }
    return axis;
}

bool isBorneOut(const Grouping &split, const Grouping &before, Bar bar)
{
    const double total = std::ranges::fold_left(split.weights, 0., std::plus());
    for (std::size_t i = 0; i < split.centres.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            // The centres of small groups lie apart by chance alone.
            const double chance =
                double(split.centres[i].size()) * (1 / split.weights[i] + 1 / split.weights[j]);
            if (squared(split.centres[i], split.centres[j]) - ChanceAllowance * chance
                < bar.distance * bar.distance)
                return false;
        }
    }
    return before.cost - split.cost > bar.gain
           && std::ranges::min(split.weights) > SmallestShare * total;
}

std::optional<Grouping> bestSplit(std::span<const Point> points, const Grouping &grouping, Bar bar)
{
    std::optional<Grouping> best;
    for (const auto [group, centre] : std::views::enumerate(grouping.centres)) {
        const Place nudge = widestAxis(points, grouping, int(group)) / 2.;
        std::vector<Place> centres = grouping.centres;
        centres[group] -= nudge;
        centres.emplace_back(centre + nudge);
        const Grouping split = settled(points, centres);
        if (isBorneOut(split, grouping, bar) && (!best || split.cost < best->cost))
            best = split;
    }
    return best;
}

} // namespace

std::vector<int> findGroups(std::span<const Point> points, std::size_t usual)
{
    Grouping grouping = settled(points, {points.front().place});
    while (grouping.centres.size() < MostGroups) {
        const auto split = bestSplit(points, grouping,
                                     grouping.centres.size() < usual ? UsualGroup : FurtherGroup);
        if (!split)
            break;
        grouping = *split;
    }
    return grouping.groups;
}

} // namespace earmark
