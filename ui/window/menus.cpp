#include "ui/window/menus.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/base/translation.h"
#include "ui/common/settings.h"
#include "ui/common/verdict_look.h"
#include "ui/common/widgets.h"
#include "ui/workspace/review_tabs.h"

#include <QActionGroup>
#include <QDir>
#include <QMenu>

namespace arifos {

void fillRecentMenu(QMenu& menu, ReviewTabs& tabs)
{
    QObject::connect(&menu, &QMenu::aboutToShow, &tabs, [&menu, &tabs] {
        menu.clear();
        for (const QString& path : ReviewTabs::recentFiles())
            menu.addAction(withoutMnemonic(inertLine(path)), &tabs, [&tabs, path] { tabs.openFile(path); });
        if (menu.isEmpty())
            menu.addAction(Tr::tr("No files yet"))->setEnabled(false);
    });
}

void fillExamplesMenu(QMenu& menu, ReviewTabs& tabs)
{
    for (const TourStop stop : kTour)
        menu.addAction(titleOf(stop), &tabs, [&tabs, stop] { tabs.openTour(stop); });
    menu.addSeparator();
    for (const Verdict verdict : allVerdicts()) {
        for (const QString& file :
             QDir(":/examples")
                 .entryList({nameOf(verdict) + ".*"}, QDir::Files, QDir::Name | QDir::Reversed)) {
            if (file.endsWith(".input"))
                continue;
            const VerdictLook look = lookOf(verdict);
            const Language* language = languageOfFile(file);
            const QString title = language == nullptr || language == &python()
                                      ? look.title
                                      : look.title + " (" + language->title + ')';
            menu.addAction(iconOf(look.icon, look.tone), title, &tabs,
                           [&tabs, file] { tabs.openExample(file); })
                ->setObjectName("example " + file);
        }
    }
}

void fillSchemeMenu(QMenu& menu)
{
    struct Choice {
        Scheme scheme;
        QString name;
        QString title;
    };
    auto* group = new QActionGroup(&menu);
    const QString remembered = Settings().value("scheme", "desktop").toString();
    for (const Choice& choice :
         {Choice{Scheme::Desktop, "desktop", Tr::tr("Follow the &desktop")},
          Choice{Scheme::Light, "light", Tr::tr("&Light")}, Choice{Scheme::Dark, "dark", Tr::tr("Dar&k")}}) {
        QAction* action = makeAction(group, choice.name + "Scheme", choice.title, {}, {}, [choice] {
            applyScheme(choice.scheme);
            Settings().setValue("scheme", choice.name);
        });
        action->setCheckable(true);
        menu.addAction(group->addAction(action));
        action->setChecked(choice.name == remembered);
        if (action->isChecked())
            applyScheme(choice.scheme);
    }
}

void fillTranslationMenu(QMenu& menu, QWidget* window, const std::function<void()>& chosen)
{
    auto* group = new QActionGroup(&menu);
    const QString remembered = Settings().value("language").toString();
    const QMap<QString, QString> titles{
        {"", Tr::tr("Follow the &desktop")}, {"en", "&English"}, {"ms", "Bahasa &Melayu"}};
    for (const QString& code : QStringList(QString()) + translationCodes()) {
        QAction* action = makeAction(group, code + "Translation", titles.value(code, code), {}, {}, [=] {
            if (code != remembered &&
                confirm(window, Tr::tr("The window will close and open again, with its tabs and the policy."),
                        Tr::tr("Change the language"))) {
                Settings().setValue("language", code);
                chosen();
            } else if (auto* current = group->findChild<QAction*>(remembered + "Translation")) {
                current->setChecked(true);
            }
        });
        action->setCheckable(true);
        action->setChecked(code == remembered);
        menu.addAction(group->addAction(action));
    }
}

void useRememberedTranslation()
{
    useTranslation(Settings().value("language").toString());
}

} // namespace arifos
