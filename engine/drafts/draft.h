#pragma once

#include "engine/review/review.h"
#include "engine/running/input_files.h"

namespace arifos {

/// All that a tab needs to come back as it was.
struct TabDraft {
    struct File {
        /// Empty for a program that has no file.
        QString path = {};
        /// What the user has named the tab.
        QString title = {};
        bool isModified = false;
        /// Of the file's text when the changes began; empty when the file has changed since.
        QString baseSha256 = {};
    };
    struct Input {
        QByteArray bytes = {};
        QString file = {};
        bool isTyped = false;
        bool allowsLonger = false;
        /// As they were typed.
        QString arguments = {};
        QList<InputFile> files = {};
    };

    Review review;
    File file = {};
    Input input = {};
    /// The hash of the submission that the tab was opened for. Empty for any other.
    QString submission = {};
};

/// One window's tabs.
struct WindowDraft {
    QList<TabDraft> tabs;
    qsizetype current = 0;

    /// Without the records, which appear by their ids.
    [[nodiscard]] QJsonObject toJson() const;
    /// From any released version. One that cannot be read whole is an error.
    static Expected<WindowDraft> fromJson(const QJsonObject& object,
                                          const std::function<SharedRecord(const QString& id)>& find);
};

} // namespace arifos
