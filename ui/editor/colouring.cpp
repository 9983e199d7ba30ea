#include "ui/editor/colouring.h"

#include "ui/common/theme.h"
#include "ui/editor/ksyntax_colouring.h"

#include <Qsci/qscilexerjavascript.h>
#include <Qsci/qscilexerpython.h>
#include <Qsci/qsciscintilla.h>

namespace arifos {
namespace {

/// Drives a lexer that is built into Scintilla. The QsciLexer only supplies its name and what its styles
/// mean.
class LexerColouring : public Colouring {
public:
    LexerColouring(QsciScintilla& editor, const Language& language)
    {
        const QsciLexerPython first;
        const QsciLexerJavaScript second;
        editor.SendScintilla(QsciScintilla::SCI_SETLEXER, QsciScintilla::SCLEX_NULL);
        for (const QsciLexer* lexer : std::initializer_list<const QsciLexer*>{&first, &second}) {
            if (language.runtime().title != lexer->language())
                continue;
            editor.SendScintilla(QsciScintilla::SCI_SETLEXERLANGUAGE, lexer->lexer());
            editor.SendScintilla(QsciScintilla::SCI_SETKEYWORDS, 0UL,
                                 qPrintable(language.keywords.join(' ')));
            editor.SendScintilla(QsciScintilla::SCI_SETPROPERTY, "lexer.cpp.backquoted.strings", "1");
            editor.SendScintilla(QsciScintilla::SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
            for (int style = 0; style < QsciScintilla::STYLE_DEFAULT; ++style)
                m_styles.insert(style, tokenFor(lexer->description(style).toLower()));
            // A template literal, which QScintilla does not describe for JavaScript.
            if (lexer == &second)
                m_styles.insert(QsciLexerCPP::RawString, Token::String);
        }
    }

    [[nodiscard]] QMap<int, Token> styles() const override { return m_styles; }

private:
    static Token tokenFor(const QString& description)
    {
        const QList<std::pair<QString, Token>> words{
            {"comment", Token::Comment}, {"keyword", Token::Keyword}, {"string", Token::String},
            {"regular", Token::String},  {"number", Token::Number},   {"decorator", Token::Decorator},
            {" name", Token::Builtin}};
        for (const auto& [word, token] : words) {
            if (description.contains(word))
                return token;
        }
        return Token::Plain;
    }

    QMap<int, Token> m_styles;
};

} // namespace

QColor colourOf(Token token)
{
    // The themes that come with KSyntaxHighlighting are too dim for a projector.
    switch (token) {
    case Token::Keyword:
        return colourOf(Tone::Accent);
    case Token::Builtin:
        return {isDark() ? 0xD0A8FFU : 0x6F3FB5U};
    case Token::String:
        return colourOf(Tone::Good);
    case Token::Number:
    case Token::Decorator:
        return colourOf(Tone::Warning);
    case Token::Comment:
        return colourOf(Tone::Muted);
    case Token::Plain:
        break;
    }
    return colourOf(Tone::Plain);
}

std::unique_ptr<Colouring> colour(QsciScintilla& editor, const Language& language)
{
    if (auto colouring = colourWithKSyntax(editor, language))
        return colouring;
    return std::make_unique<LexerColouring>(editor, language);
}

QString colouringName(const Language& language)
{
    return hasKSyntaxDefinition(language) ? "KSyntaxHighlighting" : "QScintilla";
}

} // namespace arifos
