#include "core/speech/modellibrary.h"

#include "core/speech/download.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirListing>
#include <QStandardPaths>
#include <QTimer>
#include <QtConcurrentRun>

using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr auto PartSuffix = ".part";
constexpr auto StampSuffix = ".verified";

bool hasHash(const QString &path, const QByteArray &sha256)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) && hash.result().toHex() == sha256;
}

QMultiHash<qint64, QString> filesBySize(const QString &folder)
{
    using Flag = QDirListing::IteratorFlag;
    QMultiHash<qint64, QString> files;
    for (const auto &entry : QDirListing(folder, Flag::FilesOnly | Flag::ResolveSymlinks
                                                     | Flag::IncludeHidden | Flag::Recursive))
        files.insert(entry.size(), entry.filePath());
    return files;
}

QUrl hubAddress(const ModelFile &file)
{
    const QString mirror = qEnvironmentVariable("HF_ENDPOINT");
    const QString hub = mirror.isEmpty() ? "https://huggingface.co" : mirror;
    return QUrl(hub + (hub.endsWith('/') ? "" : "/") + file.source);
}

} // namespace

QString ModelLibrary::defaultFolder()
{
    const QString chosen = qEnvironmentVariable("EARMARK_MODELS");
    if (!chosen.isEmpty())
        return QDir(chosen).absolutePath();
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
           + "/earmark/models";
}

ModelLibrary::ModelLibrary(const QString &folder, QObject *parent)
    : ModelLibrary(folder, speechCatalogue(), parent)
{
}

ModelLibrary::ModelLibrary(const QString &folder, const QList<ModelFile> &files, QObject *parent)
    : QObject(parent)
    , m_folder(folder)
    , m_files(files)
    , m_lock(QDir(folder).filePath("download.lock"))
{
}

bool ModelLibrary::isComplete() const
{
    return std::ranges::all_of(m_files, [this](const auto &file) { return isVerified(file); });
}

ModelState ModelLibrary::state() const
{
    const auto isBegun = [this](const ModelFile &file) {
        return QFile::exists(pathOf(file)) || QFileInfo(pathOf(file) + PartSuffix).size() > 0;
    };
    if (isComplete())
        return ModelState::Installed;
    return std::ranges::any_of(m_files, isBegun) ? ModelState::Incomplete : ModelState::Missing;
}

QFuture<Result<>> ModelLibrary::require()
{
    if (m_waiting.empty() && isComplete())
        return QtFuture::makeReadyValueFuture(Result<>());
    if (m_waiting.empty())
        QTimer::singleShot(0, this, &ModelLibrary::acquireNext);
    m_waiting.emplace_back().start();
    return m_waiting.back().future();
}

Result<> ModelLibrary::verify()
{
    m_verified.clear();
    QStringList damaged;
    for (const ModelFile &file : std::as_const(m_files)) {
        if (hasHash(pathOf(file), file.sha256)) {
            markVerified(file);
        } else if (QFile::exists(pathOf(file))) {
            QFile::remove(pathOf(file) + StampSuffix);
            damaged << file.name;
        }
    }
    if (damaged.isEmpty())
        return {};
    return fail(
        ErrorKind::Storage,
        tr("These files are damaged: %1. Download or import them again.").arg(damaged.join(", ")));
}

Result<qsizetype> ModelLibrary::importFrom(const QString &source)
{
    if (!QFileInfo(source).isDir())
        return fail(ErrorKind::Input, tr("There is no folder %1.").arg(source));
    QDir().mkpath(m_folder);
    if (m_lock.tryLock() == false)
        return fail(ErrorKind::Policy,
                    tr("Models are being downloaded. Stop that, or let it end."));
    const auto unlock = qScopeGuard([this] { m_lock.unlock(); });

    const QMultiHash<qint64, QString> offered = filesBySize(source);
    bool hasAny = false;
    qsizetype copied = 0;
    for (const ModelFile &file : std::as_const(m_files)) {
        const QStringList alike = offered.values(file.bytes);
        const auto found = std::ranges::find_if(alike, std::bind_back(hasHash, file.sha256));
        hasAny |= found != alike.end();
        if (found == alike.end() || isVerified(file))
            continue;
        if (const Result<> done = copyIn(file, *found); !done)
            return std::unexpected(done.error());
        ++copied;
    }
    if (!hasAny)
        return fail(ErrorKind::Input,
                    tr("%1 holds no intact file of a model that Earmark uses.").arg(source));
    return copied;
}

Result<> ModelLibrary::copyIn(const ModelFile &file, const QString &from)
{
    const QString part = pathOf(file) + PartSuffix;
    QFileInfo(part).dir().mkpath(".");
    QFile::remove(part);
    if (QFile original(from); !original.copy(part)) {
        return fail(
            ErrorKind::Storage,
            tr("%1 cannot be copied into %2 (%3).").arg(from, m_folder, original.errorString()));
    }
    return putInPlace(file);
}

QString ModelLibrary::pathOf(const ModelFile &file) const
{
    return QDir(m_folder).filePath(file.name);
}

/// Says which content was found in the file, and changes when the file does.
QByteArray ModelLibrary::stampOf(const ModelFile &file) const
{
    const QFileInfo info(pathOf(file));
    return file.sha256 + ' ' + QByteArray::number(info.size()) + ' '
           + QByteArray::number(info.lastModified(QTimeZone::UTC).toMSecsSinceEpoch());
}

bool ModelLibrary::isVerified(const ModelFile &file) const
{
    const QByteArray stamp = stampOf(file);
    QFile kept(pathOf(file) + StampSuffix);
    return m_verified.contains(stamp)
           || (kept.open(QIODevice::ReadOnly) && kept.readAll() == stamp);
}

void ModelLibrary::acquireNext()
{
    const auto next = std::ranges::find_if(m_files, [this](auto &f) { return !isVerified(f); });
    if (next == m_files.end())
        return finish({});

    const ModelFile &file = *next;
    QFileInfo(pathOf(file)).dir().mkpath(".");
    // A folder that cannot be locked cannot be written either, yet may hold the right files.
    if (m_lock.tryLock() == false) {
        reportProgress(); // Another process is downloading, and has no way to signal its end.
        QTimer::singleShot(200ms, this, &ModelLibrary::acquireNext);
        return;
    }
    QtConcurrent::run(hasHash, pathOf(file), file.sha256).then(this, [this, file](bool isRight) {
        if (!isRight)
            return download(file);
        markVerified(file);
        acquireNext();
    });
}

void ModelLibrary::download(const ModelFile &file)
{
    auto *download = new Download(hubAddress(file), pathOf(file) + PartSuffix, file.bytes, this);
    connect(download, &Download::advanced, this, &ModelLibrary::reportProgress);
    connect(download, &Download::finished, this, [this, download, file](const Result<> &result) {
        download->deleteLater();
        result ? install(file) : finish(result);
    });
    download->start();
}

void ModelLibrary::install(const ModelFile &file)
{
    const QString path = pathOf(file);
    QtConcurrent::run(hasHash, path + PartSuffix, file.sha256)
        .then(this, [this, file, path](bool isRight) {
            if (!isRight) {
                QFile::remove(path + PartSuffix);
                return finish(fail(
                    ErrorKind::Server,
                    tr("The download of %1 was damaged, and has been discarded.").arg(file.name)));
            }
            const Result<> placed = putInPlace(file);
            placed ? acquireNext() : finish(placed);
        });
}

Result<> ModelLibrary::putInPlace(const ModelFile &file)
{
    const QString path = pathOf(file);
    QFile::remove(path);
    if (!QFile::rename(path + PartSuffix, path))
        return fail(ErrorKind::Storage, tr("%1 cannot be replaced.").arg(path));
    markVerified(file);
    return {};
}

void ModelLibrary::markVerified(const ModelFile &file)
{
    m_verified.insert(stampOf(file));
    if (QFile kept(pathOf(file) + StampSuffix); kept.open(QIODevice::WriteOnly))
        kept.write(stampOf(file));
}

void ModelLibrary::reportProgress()
{
    qint64 received = 0;
    qint64 total = 0;
    for (const ModelFile &file : std::as_const(m_files)) {
        received += isVerified(file) ? file.bytes : QFileInfo(pathOf(file) + PartSuffix).size();
        total += file.bytes;
    }
    emit downloadProgress(received, total);
}

void ModelLibrary::finish(const Result<> &result)
{
    m_lock.unlock();
    for (QPromise<Result<>> &promise : std::exchange(m_waiting, {})) {
        promise.addResult(result);
        promise.finish();
    }
}

} // namespace earmark
