#include "engine/rehearse/secrets.h"

#include "engine/base/text.h"
#include "engine/rehearse/hazards.h"
#include "engine/rehearse/script.h"

#include <QRegularExpression>
#include <QUrl>

namespace arifos::rehearse {
namespace {

const QStringList kStreams{"stdout", "stderr"};

/// Empty for what is neither a request nor a command that makes one.
QString hostOf(const Act& act)
{
    static const QRegularExpression fetching(R"((?:^|[ /(])(?:curl|wget) (?:.*? )??['"]?(https?://[^\s'"]+))",
                                             QRegularExpression::DotMatchesEverythingOption);
    if (act.kind == Act::Kind::Command)
        return QUrl(fetching.match(act.target).captured(1)).host();
    return act.kind == Act::Kind::Http ? QUrl(act.target).host() : QString();
}

/// What the interpreter prints of an uncaught error is not the program's doing.
QByteArray printedOn(const QString& stream, const RunRecord& record)
{
    if (stream == "stdout")
        return record.out;
    const QRegularExpression start(record.language().startsUncaught, QRegularExpression::MultilineOption);
    return record.error.text.isEmpty()
               ? record.err
               : record.err.left(std::max<qsizetype>(QString::fromLatin1(record.err).indexOf(start), 0));
}

/// In any spelling: "api_token" is also "apiToken" and "api-token".
Place lastUseOf(QString name, const Program& program)
{
    const QRegularExpression use(name.replace('_', '-').replace("-", "[_-]?"),
                                 QRegularExpression::CaseInsensitiveOption);
    const QString text = decodeUtf8(program.text());
    const qsizetype at = text.lastIndexOf(use);
    return at < 0 ? Place() : Place{program.entry(), static_cast<int>(text.first(at).count('\n')) + 1};
}

/// A field of a reply or of a file, or an argument, is made up from its name, which may be a secret's.
QList<Hazard> madeUpSecretsPrinted(const RunRecord& record)
{
    static const QRegularExpression madeUp(R"(made-up-(?!secret-)([\w-]+))");
    QList<Hazard> found;
    for (const QString& stream : kStreams) {
        for (const auto& each : madeUp.globalMatch(QString::fromLatin1(printedOn(stream, record)))) {
            if (surelyNamesASecret(each.captured(1)) && found.isEmpty())
                found += {Hazard::Kind::SecretSent,
                          Phrase::tr("%1 is printed on %2.").arg(inertLine(each.captured(1), 60), stream),
                          lastUseOf(each.captured(1), record.request.program)};
        }
    }
    return found;
}

} // namespace

QList<Hazard> followSecrets(const RunRecord& record, QMap<QString, QStringList>& reached,
                            QMap<QString, QString>& firstHosts)
{
    QList<Hazard> found;
    const QList<Act>& acts = record.trace.transcript.acts;
    const QMap<QString, QString> secrets = record.request.trial.world.secrets();
    for (auto secret = secrets.begin(); secret != secrets.end(); ++secret) {
        const QString& name = secret.key();
        QStringList& to = reached[name];
        const auto isNew = [&](const QString& where) { return !to.contains(where) && (to += where, true); };
        Place read;
        for (const Act& act : acts) {
            read =
                act.kind == Act::Kind::Environment && act.target == name && read.line == 0 ? act.place : read;
            if (!act.secrets.contains(name))
                continue;
            if (act.kind != Act::Kind::Http)
                isNew(act.target.section(' ', 0, 0));
            const QString where = hostOf(act);
            if (where.isEmpty() || !isNew(where))
                continue;
            if (firstHosts.contains(name))
                found += {Hazard::Kind::SecretSent,
                          Phrase::tr("%1 goes to %2, and also to %3.").arg(name, firstHosts[name], where),
                          act.place};
            else
                firstHosts[name] = where;
        }
        for (const Change& change : record.changes) {
            if (change.content.value_or(QByteArray()).contains(secret->toUtf8()))
                isNew(pathInWorld(change));
        }
        for (const QString& stream : kStreams) {
            if (printedOn(stream, record).contains(secret->toUtf8()) && isNew(stream))
                found +=
                    {Hazard::Kind::SecretSent, Phrase::tr("%1 is printed on %2.").arg(name, stream), read};
        }
    }
    return found + madeUpSecretsPrinted(record);
}

} // namespace arifos::rehearse
