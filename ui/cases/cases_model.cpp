#include "ui/cases/cases_model.h"

#include "engine/base/text.h"
#include "engine/base/words.h"
#include "engine/review/naming.h"
#include "engine/review/typed_case.h"
#include "ui/common/verdict_look.h"
#include "ui/common/widgets.h"

namespace arifos {
namespace {

constexpr qsizetype kLongestCell = 120;
/// An editor for more than this would stall the window.
constexpr Bytes kLargestEdited = mebibytes(1);

QByteArray fieldOf(const Case& trial, int column)
{
    switch (column) {
    case CasesModel::Name:
        return trial.name.toUtf8();
    case CasesModel::Code:
        return codeOf(trial).toUtf8();
    case CasesModel::Arguments:
        return shellQuoted(trial.arguments).toUtf8();
    case CasesModel::InputFiles:
        return trial.files.keys().join(", ").toUtf8();
    case CasesModel::Input:
        return trial.input;
    default:
        return expectationOf(trial);
    }
}

VerdictLook lookOfCase(const ReviewSession& session, int row)
{
    const Review& review = session.review();
    const SharedRecord& record = review.round().results[row];
    if (session.isCasePending(row))
        return {CasesModel::tr("Running…"), "clock", Tone::Accent};
    if (!record)
        return {CasesModel::tr("Not run"), "pending", Tone::Muted};
    if (!review.currentResult(row))
        return {describe(review.stalenessOfCase(row)).local(), "pending", Tone::Muted};
    if (review.stateOfCase(row) == CaseState::Unchecked)
        return {CasesModel::tr("Nothing expected"), "info", Tone::Warning};
    VerdictLook look = lookOf(*record);
    if (review.stateOfCase(row) == CaseState::Failed)
        look.tone = Tone::Bad;
    return look;
}

/// What the case gave or, where it gave nothing, why not.
QString outcomeOf(const RunRecord& record)
{
    if (record.verdict != Verdict::Error && !record.passed() && record.outcome != Outcome::WrongOutput &&
        record.outcome != Outcome::WrongEnding)
        return titleOf(record);
    const QString got = excerptOf(resultOf(record), kLongestCell);
    return got.isEmpty() ? CasesModel::tr("(no output)") : got;
}

} // namespace

CasesModel::CasesModel(ReviewSession& session, QObject* parent)
    : QAbstractTableModel(parent), m_session(session)
{
    connect(&session, &ReviewSession::aboutToAddCases, this, [this](qsizetype count) {
        beginInsertRows({}, newCaseRow(), newCaseRow() + static_cast<int>(count) - 1);
    });
    connect(&session, &ReviewSession::casesAdded, this, &CasesModel::endInsertRows);
    connect(&session, &ReviewSession::aboutToRemoveCase, this,
            [this](qsizetype row) { beginRemoveRows({}, static_cast<int>(row), static_cast<int>(row)); });
    connect(&session, &ReviewSession::caseRemoved, this, &CasesModel::endRemoveRows);
    connect(&session, &ReviewSession::aboutToRestore, this, &CasesModel::beginResetModel);
    connect(&session, &ReviewSession::restored, this, &CasesModel::endResetModel);
    connect(&session, &ReviewSession::changed, this, [this] {
        if (newCaseRow() > 0)
            emit dataChanged(index(0, 0), index(newCaseRow() - 1, ColumnCount - 1));
    });
}

std::array<int, CasesModel::ColumnCount> CasesModel::widthShares(bool all) const
{
    const QList<Case>& cases = m_session.review().cases();
    const auto isUsed = [&](Column column) {
        return all || std::any_of(cases.begin(), cases.end(),
                                  [&](auto& each) { return !fieldOf(each, column).isEmpty(); });
    };
    const bool hasEnding =
        std::any_of(cases.begin(), cases.end(), [](auto& each) { return !each.ending.error.isEmpty(); });
    const bool hasInput = isUsed(Arguments) || isUsed(InputFiles) || isUsed(Input);
    return {0,
            isUsed(Name) ? 3 : 0,
            isUsed(Code) || !hasInput ? 12 : 0,
            isUsed(Arguments) || isUsed(InputFiles) ? 6 : 0,
            isUsed(InputFiles) ? 4 : 0,
            isUsed(Input) ? 4 : 0,
            hasEnding ? 9 : 4,
            hasEnding ? 9 : 6};
}

int CasesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : newCaseRow() + 1;
}

int CasesModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CasesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const QStringList titles{{},          tr("Name"),  tr("Call"),     tr("Arguments"),
                             tr("Files"), tr("Input"), tr("Expected"), tr("Result")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

QVariant CasesModel::newCaseData(int column, int role)
{
    if (column != Status)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return tr("Type a call such as f(2), or a line of input");
    case Qt::DecorationRole:
        return iconOf("add", Tone::Muted);
    case Qt::ForegroundRole:
        return colourOf(Tone::Muted);
    default:
        return {};
    }
}

QVariant CasesModel::resultData(int row, int column, int role) const
{
    const VerdictLook look = lookOfCase(m_session, row);
    const SharedRecord& record = m_session.review().round().results[row];
    const bool isCurrent = m_session.review().currentResult(row) && !m_session.isCasePending(row);
    if (role == Qt::ToolTipRole || (role == Qt::AccessibleTextRole && column == Status))
        return role == Qt::ToolTipRole
                   ? plainTip(look.title + (isCurrent ? '\n' + whyFailed(*record).local() : QString()))
                   : look.title;
    if (column == Status)
        return role == Qt::DecorationRole ? iconOf(look.icon, look.tone) : QVariant();
    switch (role) {
    case Qt::DisplayRole:
        if (isCurrent)
            return outcomeOf(*record);
        return record && !m_session.isCasePending(row) ? tr("stale: %1").arg(outcomeOf(*record)) : look.title;
    case Qt::ForegroundRole:
        if (!isCurrent)
            return colourOf(Tone::Muted);
        return colourOf(look.tone == Tone::Bad ? Tone::Bad : Tone::Plain);
    case Qt::FontRole:
        return isCurrent && (record->verdict == Verdict::Ok || record->verdict == Verdict::Error)
                   ? codeFont()
                   : QVariant();
    default:
        return {};
    }
}

QVariant CasesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int column = index.column();
    if (index.row() == newCaseRow())
        return newCaseData(column, role);
    if (column == Status || column == Result)
        return resultData(index.row(), column, role);

    const Case& trial = m_session.review().cases()[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        if (column == Expectation && !trial.expectedFiles.isEmpty())
            return excerptOf(trial.expectedFiles.keys().join(", ").toUtf8() + '\n' + fieldOf(trial, column),
                             kLongestCell);
        if (column == Expectation && trial.expected == QByteArray() && trial.ending.isEmpty())
            return tr("(no output)");
        return excerptOf(fieldOf(trial, column), kLongestCell);
    case Qt::EditRole:
        return decodeUtf8(fieldOf(trial, column));
    case Qt::ToolTipRole:
        return plainTip(inert(decodeUtf8(fieldOf(trial, column).left(1000))));
    case Qt::FontRole:
        return column == Name ? QVariant() : codeFont();
    default:
        return {};
    }
}

Qt::ItemFlags CasesModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
    if (!index.isValid() || index.row() == newCaseRow())
        return index.isValid() ? plain | Qt::ItemIsEditable : plain;
    const bool isField = index.column() != Status && index.column() != InputFiles && index.column() != Result;
    return isField && Bytes{fieldOf(m_session.review().cases()[index.row()], index.column()).size()} <=
                          kLargestEdited
               ? plain | Qt::ItemIsEditable
               : plain;
}

bool CasesModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const QString text = value.toString();
    const Language& language = m_session.review().program().language();
    if (index.row() == newCaseRow()) {
        if (!text.trimmed().isEmpty())
            m_session.addCases({startingLikeLastRun(caseFromTyped(text, language), m_session.review())});
        return true;
    }
    Case trial = m_session.review().cases()[index.row()];
    const auto arguments = index.column() == Arguments ? shellWords(text) : trial.arguments;
    if (!arguments)
        return false;
    trial.arguments = *arguments;
    if (index.column() == Name)
        trial.name = text.simplified();
    else if (index.column() == Code)
        trial = withCode(trial, text, language);
    else if (index.column() == Input)
        trial.input = text.toUtf8();
    else if (index.column() == Expectation)
        trial = withExpectation(trial, text, m_session.review().currentResult(index.row()));
    m_session.setCase(index.row(), trial);
    return true;
}

} // namespace arifos
