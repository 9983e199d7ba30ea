#pragma once

#include "tests/support/support.h"
#include "ui/cases/cases_model.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/review/review_card.h"
#include "ui/window/main_window.h"
#include "ui/workspace/review_tabs.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace arifos::test {

/// The real window, and its parts by object name. Those of the tab in front go first.
class Workbench {
public:
    explicit Workbench(const QStringList& files = {}) : window(QStringList())
    {
        if (!banner("welcome").isEmpty())
            tabs().openExample("ok.py");
        for (const QString& file : files)
            tabs().openFile(file);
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

    [[nodiscard]] ReviewTabs& tabs() const { return *window.findChild<ReviewTabs*>(); }

    template <class T>
    [[nodiscard]] T& find(const QString& name = {}) const
    {
        T* part = tabs().current().findChild<T*>(name);
        part = part != nullptr ? part : window.findChild<T*>(name);
        if (part == nullptr)
            qFatal("There is no %s", qPrintable(name));
        return *part;
    }

    [[nodiscard]] CodeEditor& editor() const { return tabs().current().editor(); }
    [[nodiscard]] QString banner(const QString& name) const
    {
        return find<Banner>(name).isHidden() ? QString() : find<Banner>(name).text();
    }
    [[nodiscard]] QString textOf(const QString& name) const
    {
        return find<QPlainTextEdit>(name).toPlainText();
    }
    /// The card's title and sentence.
    [[nodiscard]] QString verdict() const { return find<ReviewCard>().accessibleName(); }
    /// One of the card's lines; empty while it is hidden.
    [[nodiscard]] QString line(const QString& name) const
    {
        return find<QToolButton>(name).isHidden() ? QString() : find<QToolButton>(name).text();
    }
    /// Each row of a view on a line, with | between its cells. A row's children follow it.
    [[nodiscard]] QString rowsOf(const QString& name, const QModelIndex& parent = {}) const
    {
        const QAbstractItemModel& model = *find<QAbstractItemView>(name).model();
        QString text;
        for (int row = 0; row < model.rowCount(parent); ++row) {
            QStringList cells;
            for (int column = 0; column < model.columnCount(parent); ++column)
                cells += model.index(row, column, parent).data().toString();
            text += cells.join('|') + '\n' + rowsOf(name, model.index(row, 0, parent));
        }
        return text;
    }
    [[nodiscard]] const Review& review() const { return tabs().current().review(); }
    [[nodiscard]] bool settles() const
    {
        return QTest::qWaitFor([this] { return !tabs().current().isBusy(); }, 20'000);
    }

    /// As the keyboard does: to whatever has the focus.
    static void press(const char* keys)
    {
        for (const QKeySequence& key : QKeySequence::listFromString(keys))
            QTest::keyClick(QApplication::focusWidget(), key[0].key(), key[0].keyboardModifiers());
    }
    static void type(const QByteArray& text)
    {
        for (const char key : text)
            QTest::keyClick(QApplication::focusWidget(), key);
    }
    /// Types a new case into the table and, unless it is empty, what to expect of it.
    void addCase(const QByteArray& typed, const QString& expected = {}) const
    {
        trigger("addCase");
        type(typed + '\r');
        QAbstractItemModel& model = *find<QAbstractItemView>("cases").model();
        if (!expected.isEmpty())
            model.setData(model.index(model.rowCount() - 2, CasesModel::Expectation), expected);
    }
    /// Answers the next question with its verb, or with Cancel.
    void willAnswer(bool confirms) const
    {
        QTimer::singleShot(0, &window, [this, confirms] {
            confirms ? find<QPushButton>("confirm").click() : find<QMessageBox>().reject();
        });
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
        return settles() ? verdict() : QString();
    }

    MainWindow window;
};

} // namespace arifos::test

#define TRY_CONTAINS(text, part)                                                                             \
    QTRY_VERIFY2_WITH_TIMEOUT(QString(text).contains(part), qPrintable(QString(text).left(1500)), 20'000)
