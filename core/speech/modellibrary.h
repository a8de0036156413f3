#pragma once

#include "core/disk/filelock.h"
#include "core/model/names.h"
#include "core/model/result.h"
#include "core/speech/catalogue.h"

#include <QFuture>
#include <QObject>
#include <QPromise>
#include <QSet>

#include <vector>

namespace earmark {

enum class ModelState { Missing, Incomplete, Installed };
template <>
inline constexpr std::array EnumNames<ModelState>{"missing", "incomplete", "installed"};

/// The folder of models that all workspaces share. Downloads resume, and are checked by hash.
/// They come from Hugging Face, or from the mirror that HF_ENDPOINT names.
class ModelLibrary : public QObject
{
    Q_OBJECT

public:
    /// EARMARK_MODELS, or else the user's cache.
    static QString defaultFolder();

    explicit ModelLibrary(const QString &folder, QObject *parent = nullptr);
    ModelLibrary(const QString &folder, const QList<ModelFile> &files, QObject *parent = nullptr);

    QString folder() const { return m_folder; }

    /// Cheap, for it reads no model. Files put in the folder by hand count after a require().
    bool isComplete() const;
    /// As cheap.
    ModelState state() const;

    /// Ends once the speech models are in the folder; callers share one download. With no way to
    /// reach them it ends in ErrorKind::Offline.
    QFuture<Result<>> require();

    /// These two read whole models, and block meanwhile.
    /// Fails if a file is damaged, which the next require() then replaces.
    Result<> verify();
    /// Copies in the files that are lacking, and returns how many. They are known by their
    /// content, so their names and places in `source` do not matter.
    Result<qsizetype> importFrom(const QString &source);

signals:
    void downloadProgress(qint64 received, qint64 total);

private:
    QString pathOf(const ModelFile &file) const;
    QByteArray stampOf(const ModelFile &file) const;
    bool isVerified(const ModelFile &file) const;

    void acquireNext();
    void download(const ModelFile &file);
    void install(const ModelFile &file);
    Result<> putInPlace(const ModelFile &file);
    Result<> copyIn(const ModelFile &file, const QString &from);
    void markVerified(const ModelFile &file);
    void reportProgress();
    void finish(const Result<> &result);

    QString m_folder;
    QList<ModelFile> m_files;
    FileLock m_lock;
    QSet<QByteArray> m_verified; ///< Stamps, which a read-only folder cannot keep.
    std::vector<QPromise<Result<>>> m_waiting;
};

} // namespace earmark
