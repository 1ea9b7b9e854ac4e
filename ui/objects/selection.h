#pragma once

namespace carom::ui {

class Controller;
class ObjectKind;

/// Null unless an object is selected, and is in the frame that is shown.
const ObjectKind* selectedKind(const Controller& controller);

void removeSelection(Controller& controller);
/// Makes of it what its kind offers, and selects that.
void convertSelection(Controller& controller);
/// As the text of a scene that holds nothing else. False if it was refused.
bool copySelection(Controller& controller);
/// Adds the objects of the scene on the clipboard, each in its own place or beside what stands
/// there, and selects the last.
void pasteObjects(Controller& controller);

} // namespace carom::ui
