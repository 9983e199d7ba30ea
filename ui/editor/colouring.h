#pragma once

#include "engine/language/language.h"

#include <QColor>

#include <memory>

class QsciScintilla;

namespace arifos {

enum class Token { Plain, Keyword, Builtin, String, Number, Comment, Decorator };
inline constexpr int kTokenCount = 7;
QColor colourOf(Token token);

/// Colours one editor for one language while it lives.
class Colouring {
public:
    Colouring() = default;
    Q_DISABLE_COPY_MOVE(Colouring)
    virtual ~Colouring() = default;

    /// What each of the editor's styles stands for.
    [[nodiscard]] virtual QMap<int, Token> styles() const = 0;
};

/// KSyntaxHighlighting where it has a definition for the language, and otherwise QScintilla's own lexer.
std::unique_ptr<Colouring> colour(QsciScintilla& editor, const Language& language);
/// Which of the two that is.
QString colouringName(const Language& language);

} // namespace arifos
