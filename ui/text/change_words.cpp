#include "ui/text/change_words.h"

#include "core/model/error.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"

namespace carom::ui {

ChangeWords ChangeWords::of(const Scene& scene, const balls::ScheduledChange& change) {
    try {
        const Address address = findKey(scene, change.key);
        return {address, addressLabel(address),
                valueWords(address.parse(change.value), address.parameter->unit)};
    } catch (const InputError&) {
        return {std::nullopt, inPlainWords(toQString(change.key)), toQString(change.value)};
    }
}

} // namespace carom::ui
