#include "engine/language/language.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace arifos {

QStringList Language::bansOf(const Policy& policy) const
{
    QStringList bans = policy.banned[runtime().id];
    bans.removeIf([&](const QString& name) {
        return policy.standIns && (stoodInFor.contains(name) || stoodInFor.contains(name.section('.', 0, 0)));
    });
    return bans;
}

bool Language::runs(const QString& path) const
{
    return languageOfFile(path) == this || languageOfFile(path) == &runtime();
}

const QList<const Language*>& languages()
{
    static const QList<const Language*> all{&python(), &javascript(), &typescript()};
    return all;
}

const QList<const Language*>& runtimes()
{
    static const QList<const Language*> all{&python(), &javascript()};
    return all;
}

Expected<const Language*> languageNamed(const QString& name)
{
    const QString typed = name.trimmed().toLower();
    QStringList ids;
    for (const Language* language : languages()) {
        if (typed == language->id || language->aliases.contains(typed))
            return language;
        ids += language->id;
    }
    return failure(
        Tr::tr("\"%1\" is not a language here. Use one of: %2.").arg(inertLine(name, 40), ids.join(", ")));
}

const Language* languageOfFile(const QString& path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    if (const QString stem = path.chopped(extension.size());
        extension.endsWith("ts") && (stem.endsWith(".d.") || stem.endsWith(".test-d.")))
        return nullptr;
    for (const Language* language : languages()) {
        if (language->extensions.contains(extension))
            return language;
    }
    return nullptr;
}

const Language& languageOfText(const QString& text)
{
    // Comments and strings may hold any language, so only their opening marks are kept.
    static const QRegularExpression quoted(
        R"re((""")[\s\S]*?"""|(''')[\s\S]*?'''|(/\*)[\s\S]*?\*/|(`)[^`]*+`|(")(?:\\.|[^"\\\n])*+"|)re"
        R"re((')(?:\\.|[^'\\\n])*+'|(?<!\.)(#)(?!!).*|^\h*(//).*)re",
        QRegularExpression::MultilineOption);
    const QString sample = text.left(32768).replace(quoted, R"(\1\2\3\4\5\6\7\8)");

    static const QHash<const Language*, QRegularExpression> typical = [] {
        QHash<const Language*, QRegularExpression> compiled;
        for (const Language* language : runtimes())
            compiled[language] =
                QRegularExpression(language->typicalText, QRegularExpression::MultilineOption);
        return compiled;
    }();
    const Language* best = &python();
    int mostHits = 0;
    for (const Language* language : runtimes()) {
        int hits = 0;
        for (auto matches = typical[language].globalMatch(sample); matches.hasNext(); matches.next())
            ++hits;
        if (hits > mostHits) {
            mostHits = hits;
            best = language;
        }
    }
    return *best;
}

} // namespace arifos
