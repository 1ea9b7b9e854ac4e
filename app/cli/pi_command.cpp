#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "core/blocks/pi.h"
#include "core/model/error.h"
#include "core/model/limits.h"
#include "core/model/user_text.h"

#include <fmt/format.h>

namespace carom::cli {

void piCommand(const PiArguments& arguments) {
    const Integer digits = wholeArgument("N", arguments.digits);
    if (digits < 1 || digits > limits::digits)
        throw InputError(fmt::format("N is {}, but must be from 1 to the limit of 100,000 digits",
                                     inQuotes(arguments.digits)));
    const int base = wholeArgument("--base", arguments.base, 2, 36);
    Scene scene = Scene::of(Experiment::Blocks);
    scene.blocks().big.mass = blocks::ratioForDigits(digits.get_si(), base);

    cancelOnInterrupt();
    const Report report = summarize(scene, {}, Progress("Counting").monitor()).report;
    if (!report.collisions || !report.certified)
        throw std::runtime_error("the count could not be proved");
    print(report.collisions->get_str(base) + '\n');
}

} // namespace carom::cli
