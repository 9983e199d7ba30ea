#include "engine/intake/other_languages.h"

#include <QRegularExpression>
#include <QStringList>

namespace arifos {
namespace {

struct Other {
    Other(const char* title, const QString& tagWords, const QString& pattern = {})
        : name(title), tags(tagWords.split(' ')), telltale(pattern, QRegularExpression::MultilineOption)
    {
    }

    QString name;
    QStringList tags;
    /// Forms that are neither Python nor JavaScript, even when those are broken.
    QRegularExpression telltale;
};

/// Where two have as many telltales, the earlier one is meant.
const QList<Other>& others()
{
    static const QList<Other> all{
        {"Rust", "rust rs",
         R"(^\h*(?:pub )?(?:async )?fn \w+[(<]|\b(?:println|vec|format|assert_eq)![(\[]|\blet mut \w|^\h*use \w+::|^\h*impl\b.*\{|^#\[derive)"},
        {"Go", "go golang",
         R"(^package \w+\h*$|^func (?:\(\w+ \*?\w+\) )?\w+\((?!.*->).*\{|\bfmt\.Print|^\h*\w+(?:, \w+)* := )"},
        {"C#", "csharp cs c#", R"(^using [A-Z][\w.]*;|\bConsole\.Write|\bstatic \w+ Main\(|\{ get; )"},
        {"Java", "java",
         R"(^import (?:static )?javax?\.|^package [\w.]+;|\bSystem\.out\.print|^\h*(?:public|private) (?:static |final )*(?:class|void|int|boolean|String) \w)"},
        {"C++", "cpp c++ cc cxx hpp",
         R"(^#include <\w+>|\bstd::\w|^using namespace |\bcout <<|^template ?<)"},
        {"C", "c h",
         R"(^#include [<"][\w/]+\.h|^(?:static )?(?:int|void|char|double|float|unsigned|bool) \*?\w+\(|^\h*printf\(.*;)"},
        {"Kotlin", "kotlin kt", R"(^\h*(?:\w+ )?fun \w+\(|^\h*val \w+ ?[=:])"},
        {"Swift", "swift", R"(^import (?:Foundation|UIKit|SwiftUI)\b|^\h*func \w+\(.*\) ->|\bguard let )"},
        {"Solidity", "solidity sol", R"(^pragma solidity|^contract \w+.*\{)"},
        {kTypeScript, "",
         R"(^\h*(?:export )?(?:interface \w+.*\{|type \w+(?:<.*>)? = .*[;{|"']|(?:const )?enum \w+ \{)|\b(?:const|let|var) \w+: [\w{\[(]|)"
         R"(\w\??: (?:string|number|boolean|any|unknown|void)\b(?!\()|\): [\w<>\[\]| ]+ (?:\{|=>)|^\h*(?:private|readonly) \w+[:?]|)"
         R"(\bfunction\b[ \w]*(?:<\w.*>\(|\(\w+: \w)|^import type | as (?:const|string|number|any);|\bnew \w+<.*>\()"},
        {"PHP", "php", R"(^<\?php|^\h*echo .*\$\w.*;|^\h*foreach \(\$)"},
        {"Ruby", "ruby rb",
         R"(^\h*puts ["'\w]|^require ['"]|\bdo \|\w+(?:, \w+)*\||^\h*def \w+(?:\(.*\))?\n(?:.*\n){1,40}?\h*end\h*$)"},
        {"Lua", "lua", R"(^\h*local (?:function )?\w+ ?[=(]|^\h*(?:if .* then|for .* do)\h*$)"},
        {"R", "r", R"(^[\w.]+ <- |^library\(\w+\))"},
        {"Haskell", "haskell hs", R"(^\w+ :: \S|^module [\w.]+ .*where$)"},
        {"SQL", "sql mysql postgresql sqlite plsql",
         R"(^(?:SELECT\b|CREATE (?:OR REPLACE |TABLE|INDEX|VIEW)|INSERT INTO |UPDATE \w+ SET |DELETE FROM ))"},
        {"HTML", "html htm vue svelte", R"(^<!(?i:doctype html)|^<html\b)"},
        {"PowerShell", "powershell ps1 pwsh", R"(^\h*(?:Write-(?:Host|Output)|Get-[A-Z]\w+) )"},
        {kShell, "bash sh shell zsh cmd bat batch",
         R"(^#!.*\b(?:ba|z)?sh\b|; (?:then|do)\h*$|^\h*(?:fi|esac)\h*$)"},
        {"JSX", "jsx tsx"},
        {"CSS", "css scss"},
        {"Perl", "perl pl"},
        {"Scala", "scala"},
        {"Dart", "dart"},
        {"Julia", "julia jl"},
        {"MATLAB", "matlab"},
    };
    return all;
}

} // namespace

QString languageTagged(const QString& tag)
{
    for (const Other& other : others()) {
        if (!tag.isEmpty() && other.tags.contains(tag))
            return other.name;
    }
    return {};
}

bool isTagOfData(const QString& tag)
{
    static const QStringList tags =
        QString("text txt plain plaintext output out result stdout stderr "
                "console terminal log traceback markdown md "
                "json jsonl yaml yml toml ini env dotenv properties csv tsv xml math latex mermaid")
            .split(' ');
    return tags.contains(tag);
}

QString otherLanguageOf(const QString& text)
{
    const QString sample = text.left(32768);
    QString best;
    int mostHits = 0;
    for (const Other& other : others()) {
        if (other.telltale.pattern().isEmpty())
            continue;
        int hits = 0;
        for (auto found = other.telltale.globalMatch(sample); found.hasNext(); found.next())
            ++hits;
        if (hits > mostHits) {
            mostHits = hits;
            best = other.name;
        }
    }
    return best;
}

} // namespace arifos
