#include "engine/language/language.h"

namespace arifos {
namespace {

Language describeTypeScript()
{
    Language language = javascript();
    language.id = "typescript";
    language.title = "TypeScript";
    language.aliases = {"ts", "mts", "cts"};
    language.extensions = {"ts", "mts", "cts"};
    language.translatedTo = &javascript();

    language.keywords +=
        QString("abstract any boolean declare enum implements infer interface keyof namespace never number "
                "override private protected public readonly satisfies string type unknown")
            .split(' ');
    language.definition =
        R"(^(?:export (?:default )?)?(?:(?:async )?function\*? ?|(?:abstract )?class )([\w$]+)|)"
        R"(^(?:export )?(?:const|let|var) ([\w$]+)(?:: [^=\n]+)? ?= ?(?:async )?(?:function\b|(?:<.*?>)?\((?:.*=>|$)|[\w$]+ ?=>))";
    language.method =
        R"(^(?: {2}| {4}|\t)(?:public )?(?:static )?(?:async )?(?!(?:if|for|while|switch|catch)\b)(\w+)(?=(?:<.*>)? ?\(.*\)(?:: .+)? ?\{))";
    return language;
}

} // namespace

const Language& typescript()
{
    static const Language language = describeTypeScript();
    return language;
}

} // namespace arifos
