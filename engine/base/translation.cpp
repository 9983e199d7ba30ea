#include "engine/base/translation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

namespace arifos {
namespace {

constexpr const char* kEnglish = "en";

QString codeOfLocale()
{
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (QString code = wanted.section('-', 0, 0); translationCodes().contains(code))
            return code;
    }
    return kEnglish;
}

QTranslator* installed()
{
    return QCoreApplication::instance()->findChild<QTranslator*>("translation", Qt::FindDirectChildrenOnly);
}

} // namespace

QStringList translationCodes()
{
    return QStringList(kEnglish) + QDir(":/translations").entryList().replaceInStrings(".qm", "");
}

void useTranslation(const QString& code)
{
    delete installed();
    const QString chosen = translationCodes().contains(code) ? code : codeOfLocale();
    if (chosen == kEnglish)
        return;
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName("translation");
    if (translator->load(":/translations/" + chosen + ".qm"))
        QCoreApplication::installTranslator(translator);
}

QString translationInUse()
{
    return installed() != nullptr ? installed()->language().section('_', 0, 0) : kEnglish;
}

} // namespace arifos
