#pragma once

#include "core/scene/parameter.h"

#include <QString>

/// What the window says where a scene file has a key or a spelling. Any thread may call these.
namespace carom::ui {

/// "Big block mass".
QString ownedLabel(const QString& owner, const QString& label);

/// One of a list section's entries: "Ball".
QString entryLabel(const Section& section);

/// A parameter among all of a scene's: "Big block mass", "Linear drag", "Ball mass".
QString parameterLabel(const Section& section, const Parameter& parameter);
/// The same with the entry's number: "Ball 3 mass".
QString addressLabel(const Address& address);

/// A tool tip with its help and its key.
QString parameterToolTip(const Address& address);

/// For a choice, an outcome or a kind of collision: "semi-implicit Euler" for
/// "semi-implicit-euler".
QString choiceLabel(const QString& choice);

/// With its unit: "10⁶ kg", "(0, −9.81) m/s²", "yes".
QString valueWords(const Value& value, std::string_view unit = {});

/// A message of the core with labels for its keys, and its powers of ten raised. What it quotes
/// stays as the user wrote it, and so does a message about a line of a file, where the key is what
/// must be found.
QString inPlainWords(const QString& message);

} // namespace carom::ui
