#pragma once

class QMainWindow;
class QWidget;

namespace arifos {

/// The pages of docs/, which are compiled in.
void showManual(QWidget* parent);
/// Every shortcut, as the window's menus have it.
void showKeys(QMainWindow& window);
void showAbout(QWidget* parent);

} // namespace arifos
