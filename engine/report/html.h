#pragma once

#include "engine/base/error.h"

#include <QStringList>

// The little HTML that reports need, plain enough for QTextDocument to print.

namespace arifos::html {

/// Text becomes Html only by being escaped.
struct Html {
    Html(const QString& text);
    Html(const Phrase& text) : Html(text.local()) {}
    Html(const char* text) : Html(QString(text)) {}

    static Html element(const char* tag, const QList<Html>& children, const QByteArray& attributes = {});

    QString markup;
};

using Rows = QList<QList<Html>>;

Html together(const QList<Html>& parts);
Html status(const QString& text, bool good);
Html small(const QString& text);
/// A hash or a command, in a font that copies as it reads.
Html literal(const QString& text);
/// The start of `bytes`, short enough for a cell.
Html excerpt(const QByteArray& bytes);
Html list(const QStringList& items);
/// `widths` are percentages. Without headings, the first column labels the rows.
Html table(const QStringList& headings, const QList<int>& widths, const Rows& rows);
Html section(const QString& title, const Html& body);
/// Nothing for no bytes.
Html listing(const QString& title, const QByteArray& bytes);
/// "… and 3 KiB more".
QString whatWasCut(qsizetype bytes);

} // namespace arifos::html
