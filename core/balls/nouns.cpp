#include "core/balls/nouns.h"

#include <algorithm>
#include <array>

namespace carom::balls {
namespace {

struct Noun {
    std::string_view kind;
    const char* one;
    const char* several;
    const char* counted;
};

constexpr auto objectNouns = std::to_array<Noun>({
    {"ball", phrase("ball {}"), phrase("balls {}"), phrase("{} balls")},
    {"peg", phrase("peg {}"), phrase("pegs {}"), phrase("{} pegs")},
    {"wall", phrase("wall {}"), phrase("walls {}"), phrase("{} walls")},
    {"arc", phrase("arc {}"), phrase("arcs {}"), phrase("{} arcs")},
    {"piston", phrase("piston {}"), phrase("pistons {}"), phrase("{} pistons")},
    {"link", phrase("link {}"), phrase("links {}"), phrase("{} links")},
    {"fill", phrase("fill {}"), phrase("fills {}"), phrase("{} fills")},
    {"change", phrase("change {}"), phrase("changes {}"), phrase("{} changes")},
});

Text withNoun(std::string_view kind, const char* Noun::* form, const Text& number) {
    const auto noun = std::ranges::find(objectNouns, kind, &Noun::kind);
    const auto index = static_cast<std::size_t>(noun - objectNouns.begin());
    return say(fmt::runtime(objectNouns.at(index).*form), number);
}

} // namespace

Text nameOne(std::string_view kind, std::uint64_t id) {
    return withNoun(kind, &Noun::one, std::to_string(id));
}

Text nameSeveral(std::string_view kind, const std::string& ids) {
    return withNoun(kind, &Noun::several, ids);
}

Text nameCount(std::string_view kind, const Text& count) {
    return withNoun(kind, &Noun::counted, count);
}

} // namespace carom::balls
