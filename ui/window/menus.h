#pragma once

#include <functional>

class QMenu;
class QWidget;

namespace arifos {

class Desk;

// The menus that hold more than a list of actions.

void fillRecentMenu(QMenu& menu, Desk& desk);
void fillExamplesMenu(QMenu& menu, Desk& desk);
/// Also applies the scheme that was chosen last time.
void fillSchemeMenu(QMenu& menu);
/// `chosen` is called once another choice has been remembered.
void fillTranslationMenu(QMenu& menu, QWidget* window, const std::function<void()>& chosen);
void useRememberedTranslation();

} // namespace arifos
