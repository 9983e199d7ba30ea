#pragma once

#include <functional>

class QMenu;
class QWidget;

namespace arifos {

class ReviewTabs;

// The menus that hold more than a list of actions.

void fillRecentMenu(QMenu& menu, ReviewTabs& tabs);
void fillExamplesMenu(QMenu& menu, ReviewTabs& tabs);
/// Also applies the scheme that was chosen last time.
void fillSchemeMenu(QMenu& menu);
/// `chosen` is called once another choice has been remembered.
void fillTranslationMenu(QMenu& menu, QWidget* window, const std::function<void()>& chosen);
void useRememberedTranslation();

} // namespace arifos
