#include "ui/editor/ksyntax_colouring.h"

#ifdef ARIFOS_KSYNTAX

#include "engine/base/text.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>
#include <Qsci/qsciscintilla.h>

#include <vector>

namespace arifos {
namespace {

using KSyntaxHighlighting::Theme;
using Sci = QsciScintilla;

// Scintilla keeps 32 to 39 for itself.
constexpr int kFirstStyle = 40;
constexpr qsizetype kLongestColouredLine = 4000;

KSyntaxHighlighting::Definition definitionOf(const Language& language)
{
    static KSyntaxHighlighting::Repository repository;
    if (!repository.definitionForName(python().title).isValid() && repository.customSearchPaths().isEmpty())
        repository.addCustomSearchPath(":/highlighter");
    return repository.definitionForName(language.title);
}

Token tokenFor(Theme::TextStyle style)
{
    static const QMap<Theme::TextStyle, Token> tokens{
        {Theme::Keyword, Token::Keyword},      {Theme::ControlFlow, Token::Keyword},
        {Theme::Import, Token::Keyword},       {Theme::BuiltIn, Token::Builtin},
        {Theme::Function, Token::Builtin},     {Theme::Extension, Token::Builtin},
        {Theme::Variable, Token::Builtin},     {Theme::Preprocessor, Token::Builtin},
        {Theme::DataType, Token::Builtin},     {Theme::String, Token::String},
        {Theme::Char, Token::String},          {Theme::VerbatimString, Token::String},
        {Theme::SpecialString, Token::String}, {Theme::SpecialChar, Token::Number},
        {Theme::DecVal, Token::Number},        {Theme::BaseN, Token::Number},
        {Theme::Float, Token::Number},         {Theme::Constant, Token::Number},
        {Theme::Comment, Token::Comment},      {Theme::Documentation, Token::Comment},
        {Theme::CommentVar, Token::Comment},   {Theme::Annotation, Token::Comment},
        {Theme::Alert, Token::Decorator},      {Theme::Attribute, Token::Decorator}};
    return tokens.value(style, Token::Plain);
}

/// Answers Scintilla's requests to style text, and keeps the highlighter's state at the start of each line.
class KSyntaxColouring : public Colouring, KSyntaxHighlighting::AbstractHighlighter {
public:
    KSyntaxColouring(Sci& editor, const Language& language) : m_editor(editor)
    {
        AbstractHighlighter::setDefinition(definitionOf(language));
        editor.SendScintilla(Sci::SCI_SETLEXER, Sci::SCLEX_CONTAINER);
        QObject::connect(&editor, &Sci::SCN_STYLENEEDED, &m_connections,
                         [this](int position) { styleUpTo(position); });
    }

    [[nodiscard]] QMap<int, Token> styles() const override
    {
        QMap<int, Token> styles;
        for (int token = 0; token < kTokenCount; ++token)
            styles.insert(kFirstStyle + token, static_cast<Token>(token));
        return styles;
    }

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override
    {
        const qsizetype start = std::min<qsizetype>(offset, m_tokens.size());
        std::fill_n(m_tokens.begin() + start, std::min<qsizetype>(length, m_tokens.size() - start),
                    static_cast<char>(kFirstStyle + static_cast<int>(tokenFor(format.textStyle()))));
    }

    void styleUpTo(int position)
    {
        const auto lineAt = [this](long at) {
            return static_cast<size_t>(m_editor.SendScintilla(Sci::SCI_LINEFROMPOSITION, at));
        };
        size_t line = std::min(lineAt(m_editor.SendScintilla(Sci::SCI_GETENDSTYLED)), m_states.size() - 1);
        m_states.resize(line + 1);
        m_editor.SendScintilla(Sci::SCI_STARTSTYLING,
                               m_editor.SendScintilla(Sci::SCI_POSITIONFROMLINE, line));
        QByteArray styles;
        for (const size_t last = lineAt(position); line <= last; ++line) {
            QByteArray bytes(m_editor.SendScintilla(Sci::SCI_LINELENGTH, line), Qt::Uninitialized);
            m_editor.SendScintilla(Sci::SCI_GETLINE, line, static_cast<void*>(bytes.data()));
            styles += styleLine(bytes);
        }
        m_editor.SendScintilla(Sci::SCI_SETSTYLINGEX, static_cast<uintptr_t>(styles.size()),
                               styles.constData());
    }

    /// One style for each byte.
    QByteArray styleLine(const QByteArray& bytes)
    {
        QString text = bytes.size() > kLongestColouredLine ? QString() : decodeUtf8(bytes);
        while (text.endsWith('\n') || text.endsWith('\r'))
            text.chop(1);
        m_tokens.fill(static_cast<char>(kFirstStyle), text.size());
        m_states.push_back(highlightLine(text, m_states.back()));

        // The highlighter counts UTF-16 units, and Scintilla UTF-8 bytes.
        QByteArray styles;
        for (qsizetype i = 0; i < text.size(); ++i) {
            const char16_t unit = text.at(i).unicode();
            const int wider = unit < 0x800 || QChar::isSurrogate(unit) ? 2 : 3;
            styles.append(unit < 0x80 ? 1 : wider, m_tokens.at(i));
        }
        return styles.leftJustified(bytes.size(), static_cast<char>(kFirstStyle), true);
    }

    Sci& m_editor;
    QObject m_connections;
    std::vector<KSyntaxHighlighting::State> m_states{1};
    QByteArray m_tokens;
};

} // namespace

bool hasKSyntaxDefinition(const Language& language)
{
    return definitionOf(language).isValid();
}

std::unique_ptr<Colouring> colourWithKSyntax(QsciScintilla& editor, const Language& language)
{
    return hasKSyntaxDefinition(language) ? std::make_unique<KSyntaxColouring>(editor, language) : nullptr;
}

} // namespace arifos

#else

namespace arifos {

bool hasKSyntaxDefinition(const Language& /*language*/)
{
    return false;
}

std::unique_ptr<Colouring> colourWithKSyntax(QsciScintilla& /*editor*/, const Language& /*language*/)
{
    return nullptr;
}

} // namespace arifos

#endif
