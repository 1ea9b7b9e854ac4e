#pragma once

#include "core/balls/links.h"
#include "core/balls/piston/piston_checks.h"

#include <tuple>

/// Fixtures are the sandbox's objects other than balls. Edits, their log, restarts and saved
/// moments treat every kind that is listed here alike.
namespace carom::balls {

/// Where one kind of fixture is kept.
template <template <class> class ObjectOf>
struct FixtureList {
    using Object = ObjectOf<Computed>;

    std::string_view key; ///< of its list in a scene, and its noun in messages
    Numbered<Object> World::* inWorld;
    std::vector<ObjectOf<Spelt>> Setup::* inSetup;
};

inline constexpr std::tuple fixtureLists{
    FixtureList<WallOf>{"wall", &World::walls, &Setup::walls},
    FixtureList<ArcOf>{"arc", &World::arcs, &Setup::arcs},
    FixtureList<PistonOf>{"piston", &World::pistons, &Setup::pistons},
    FixtureList<LinkOf>{"link", &World::links, &Setup::links}};

void forEachFixtureList(auto visit) {
    std::apply([&](const auto&... lists) { (visit(lists), ...); }, fixtureLists);
}

template <template <class> class ObjectOf, class Form>
constexpr const FixtureList<ObjectOf>& listOf(const ObjectOf<Form>& /*object*/) {
    return std::get<FixtureList<ObjectOf>>(fixtureLists);
}

/// A variant of the `Others`, and of `Each<Object>` for every kind of fixture.
template <template <class> class Each, class Others = std::variant<>,
          class Lists = std::remove_const_t<decltype(fixtureLists)>>
struct WithFixtures;
template <template <class> class Each, class... Others, class... Lists>
struct WithFixtures<Each, std::variant<Others...>, std::tuple<Lists...>> {
    using Type = std::variant<Others..., Each<typename Lists::Object>...>;
};
template <template <class> class Each, class Others = std::variant<>>
using EachFixture = typename WithFixtures<Each, Others>::Type;

} // namespace carom::balls
