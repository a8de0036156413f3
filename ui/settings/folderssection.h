#pragma once

#include "core/store/watchstore.h"
#include "ui/settings/section.h"

namespace earmark {

class Banner;
class Button;
class TextTable;

/// The watched folders, and how each is doing.
class FoldersSection : public Section
{
    Q_OBJECT

public:
    explicit FoldersSection(Desk &desk, QWidget *parent = nullptr);

protected:
    void load() override;

private:
    void present();
    const WatchedFolder *chosen() const;
    void browse();
    void edit(const WatchedFolder &folder);
    void lookNow();

    QList<WatchedFolder> m_folders;
    TextTable *m_list;
    Banner *m_trouble;
    Button *m_change;
    Button *m_remove;
    Button *m_look;
};

} // namespace earmark
