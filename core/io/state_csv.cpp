#include "core/io/state_csv.h"

#include "core/balls/world.h"
#include "core/blocks/state.h"
#include "core/model/decimal_spelling.h"

#include <array>

namespace carom {
namespace {

void writeBlockState(std::string_view id, const blocks::Block& block, CsvWriter& csv) {
    csv.text(id);
    for (const Number& value : {block.position, block.velocity, block.width, block.mass})
        csv.digits(decimalSpelling(value));
    csv.endRow();
}

void writeBodies(const blocks::State& state, CsvWriter& csv) {
    csv.header(std::to_array<std::string_view>({"id", "x", "vx", "width", "mass"}));
    writeBlockState("small", state.small, csv);
    writeBlockState("big", state.big, csv);
}

void writeBodies(const balls::World& world, CsvWriter& csv) {
    csv.header(std::to_array<std::string_view>(
        {"id", "x", "y", "vx", "vy", "radius", "mass", "fixed", "angle", "spin"}));
    for (const balls::Ball& ball : world.balls) {
        csv.digits(ball.id);
        for (const double value : {ball.position.x, ball.position.y, ball.velocity.x,
                                   ball.velocity.y, ball.radius, ball.mass})
            csv.number(value);
        csv.text(ball.fixed ? "true" : "false");
        csv.number(ball.angle);
        csv.number(ball.spin);
        csv.endRow();
    }
}

} // namespace

void writeState(const Frame& frame, CsvWriter& csv) {
    std::visit([&](const auto& state) { writeBodies(*state, csv); }, frame.state);
}

} // namespace carom
