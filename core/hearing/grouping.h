#pragma once

#include <span>
#include <valarray>
#include <vector>

namespace earmark {

/// One of a sequence of measurements, which strays from its group's centre with a variance of
/// 1 / `weight` in every direction.
struct Point
{
    std::valarray<double> place;
    double weight = 1;
    double changeCost = 0; ///< For being in another group than the point before, in nats.
};

/// Each point's group. A group is split for as long as the points clearly bear that out, and
/// beyond the `usual` number of groups, very clearly.
std::vector<int> findGroups(std::span<const Point> points, std::size_t usual);

} // namespace earmark
