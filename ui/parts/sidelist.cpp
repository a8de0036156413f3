#include "ui/parts/sidelist.h"

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace earmark {
namespace {

class Delegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {1, controlHeight() + space::XS};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QRect box = option.rect.adjusted(0, 1, 0, -1);
        if (option.state.testFlag(QStyle::State_Selected))
            drawBox(*painter, box, colors().wash(Tone::Accent),
                    option.state.testFlag(QStyle::State_HasFocus) ? colors().accent
                                                                  : QColor(Qt::transparent));
        else if (option.state.testFlag(QStyle::State_MouseOver))
            drawBox(*painter, box, colors().wash(Tone::Plain, 0.5));

        const QRect emblem(box.x() + space::S + 2, box.y(), IconSize, box.height());
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, emblem);
        const QRect text = box.adjusted(emblem.right() + space::S + 2, 0, -space::S, 0);
        painter->setPen(colors().text);
        painter->drawText(
            text, Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, text.width()));
    }
};

} // namespace

SideList::SideList(const char *name, const QString &purpose, QWidget *parent)
    : QListWidget(parent)
{
    setObjectName(name);
    setAccessibleName(purpose);
    setItemDelegate(new Delegate(this));
    setFrameShape(QFrame::NoFrame);
    setFixedWidth(6 * controlHeight() + space::M);
    setViewportMargins(space::S, space::M, space::S, space::M);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);
}

} // namespace earmark
