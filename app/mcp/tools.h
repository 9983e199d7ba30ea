#pragma once

#include "engine/inbox/inbox.h"
#include "engine/pool/jail_pool.h"
#include "engine/review/review.h"

#include <QJsonArray>
#include <QJsonObject>

namespace arifos::mcp {

/// All that an agent can do, under one policy that it cannot change. Any thread may call it.
class Tools {
public:
    /// Gets each run, with the name of whoever asked for it.
    using Keep = std::function<void(const RunRecord&, const QString& source)>;

    struct Call {
        QString tool;
        QJsonValue arguments;
        QString source;
        StopEvent stop = {};
    };

    /// From now on, a jail waits for each language.
    Tools(JailPool& pool, const JailPlan& plan, Keep keep);

    [[nodiscard]] QJsonArray list() const { return m_list; }
    /// Empty for a name that is no tool's.
    [[nodiscard]] QJsonObject definitionOf(const QString& tool) const;
    static bool needsAJail(const QString& tool) { return tool != "review_status"; }
    /// Blocks. Whatever goes wrong is a result too.
    [[nodiscard]] QJsonObject perform(const Call& call) const;

    [[nodiscard]] QJsonObject promptDefinition() const { return m_prompt; }
    [[nodiscard]] Expected<QString> prompt(const QString& language) const;
    [[nodiscard]] QString instructions() const { return m_instructions; }

private:
    [[nodiscard]] Expected<QJsonObject> runCode(const Call& call, const Program& program) const;
    [[nodiscard]] Expected<QJsonObject> checkCode(const Call& call, const Program& program) const;
    [[nodiscard]] Expected<QJsonObject> reviewCode(const Call& call, const Program& program,
                                                   Scope scope) const;
    [[nodiscard]] Expected<QJsonObject> submitForReview(const Call& call, const Program& program) const;
    /// For the Inbox, which shows how each stands before it is opened.
    void assessForInbox(const Call& call, Submission submission) const;
    [[nodiscard]] Expected<QList<Case>> casesIn(const Call& call, const Program& program) const;
    [[nodiscard]] Expected<RunRequest> requestOf(const Program& program, const QJsonValue& trial) const;

    JailPool& m_pool;
    Policy m_policy;
    Keep m_keep;
    QJsonArray m_list;
    QJsonObject m_prompt;
    QString m_instructions;
};

} // namespace arifos::mcp
