#pragma once

#include "tests/support/support.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/review/desk.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace arifos::test {

/// The real window, and its parts by object name. Those of the tab in front go first.
class Workbench {
public:
    explicit Workbench(const QStringList& files = {}) : window(files)
    {
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window did not open");
    }

    /// As on the first start.
    static void forgetEverything()
    {
        for (const char* folder : {"config", "state"})
            QDir(scratchFolder() + '/' + folder).removeRecursively();
    }

    [[nodiscard]] Desk& desk() const { return *window.findChild<Desk*>(); }

    template <class T>
    [[nodiscard]] T& find(const QString& name = {}) const
    {
        T* part = desk().current().findChild<T*>(name);
        part = part != nullptr ? part : window.findChild<T*>(name);
        if (part == nullptr)
            qFatal("There is no %s", qPrintable(name));
        return *part;
    }

    [[nodiscard]] CodeEditor& editor() const { return desk().current().editor(); }
    [[nodiscard]] QString banner(const QString& name) const
    {
        return find<Banner>(name).isHidden() ? QString() : find<Banner>(name).text();
    }
    [[nodiscard]] QString textOf(const QString& name) const
    {
        return find<QPlainTextEdit>(name).toPlainText();
    }
    [[nodiscard]] QString rowsOf(const QString& name) const
    {
        QString text;
        for (const Row& row : find<RowView>(name).rows().rows())
            text += row.cells.join('|') + '\n';
        return text;
    }

    void trigger(const QString& action) const { find<QAction>(action).trigger(); }
    void setField(const QString& name, const QString& text) const
    {
        find<QLineEdit>(name).clear();
        QTest::keyClicks(&find<QLineEdit>(name), text);
    }
    void paste(const QString& text) const
    {
        QApplication::clipboard()->setText(text);
        trigger("pasteAnswer");
    }
    /// Runs `code` to its end, and returns the verdict's sentence.
    [[nodiscard]] QString run(const QByteArray& code) const
    {
        editor().setCode(code);
        trigger("run");
        return QTest::qWaitFor([this] { return !desk().current().isRunning(); }, 20'000) ? banner("verdict")
                                                                                         : QString();
    }

    MainWindow window;
};

} // namespace arifos::test

#define TRY_CONTAINS(text, part)                                                                             \
    QTRY_VERIFY2_WITH_TIMEOUT(QString(text).contains(part), qPrintable(QString(text).left(1500)), 20'000)
