#include "ui/theme/style.h"

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QListView>
#include <QPainter>
#include <QPainterStateGuard>
#include <QStyleOption>
#include <QStyledItemDelegate>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

constexpr int MenuIndent = IconSize + 2 * space::S;

bool has(const QStyleOption *option, QStyle::State state)
{
    return option->state.testFlags(state);
}

bool isPrimary(const QStyleOption *option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton)
           && has(option, QStyle::State_Enabled);
}

void drawButton(QPainter &painter, const QStyleOption *option, bool flat)
{
    const Colors &c = colors();
    const bool focused = has(option, QStyle::State_HasFocus);
    if (isPrimary(option)) {
        drawBox(painter, option->rect, c.accent);
        if (focused)
            drawBox(painter, option->rect.adjusted(2, 2, -2, -2), c.accent, c.onAccent, 4);
    } else {
        const QColor outline = flat ? Qt::transparent : c.border;
        drawBox(painter, option->rect, flat ? Qt::transparent : c.control,
                focused ? c.accent : outline);
    }
    if (has(option, QStyle::State_On))
        drawBox(painter, option->rect, c.wash(Tone::Accent));
    if (has(option, QStyle::State_Sunken))
        drawBox(painter, option->rect, c.wash(Tone::Plain));
    else if (has(option, QStyle::State_MouseOver | QStyle::State_Enabled))
        drawBox(painter, option->rect, c.wash(Tone::Plain, 0.5));
}

void drawMenuItem(QPainter &painter, const QStyleOptionMenuItem &item)
{
    const Colors &c = colors();
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(item.rect.x(), item.rect.center().y(), item.rect.width(), 1, c.border);
        return;
    }
    const bool enabled = has(&item, QStyle::State_Enabled);
    if (enabled && has(&item, QStyle::State_Selected))
        drawBox(painter, item.rect, c.wash(Tone::Accent, 1.3), Qt::transparent, 4);
    if (item.checked)
        icon(u"checked"_s)
            .paint(&painter,
                   QRect(item.rect.x() + space::S, item.rect.y(), IconSize, item.rect.height()));

    const QRect text = item.rect.adjusted(MenuIndent, 0, -space::M, 0);
    const bool opensMenu = item.menuItemType == QStyleOptionMenuItem::SubMenu;
    const QPainterStateGuard guard(&painter);
    painter.setPen(enabled ? c.text : c.wash(Tone::Muted, 5));
    painter.drawText(text, Qt::AlignVCenter | Qt::TextHideMnemonic, item.text.section(u'\t', 0, 0));
    painter.setPen(enabled ? c.muted : c.wash(Tone::Muted, 5));
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight,
                     opensMenu ? u"›"_s : item.text.section(u'\t', 1));
}

void drawTab(QPainter &painter, const QStyleOptionTab &tab)
{
    const Colors &c = colors();
    const bool selected = has(&tab, QStyle::State_Selected);
    const QPainterStateGuard guard(&painter);
    if (selected) {
        const QRect line(tab.rect.x() + space::S, tab.rect.bottom() - 1,
                         tab.rect.width() - space::L, 2);
        drawBox(painter, line, c.accent, Qt::transparent, 1);
    }
    if (has(&tab, QStyle::State_HasFocus))
        drawBox(painter, tab.rect.adjusted(1, 3, -1, -4), Qt::transparent, c.accent);
    painter.setPen(selected || has(&tab, QStyle::State_MouseOver) ? c.text : c.muted);
    painter.drawText(tab.rect, Qt::AlignCenter | Qt::TextHideMnemonic, tab.text);
}

void drawCheckBox(QPainter &painter, const QStyleOption *option)
{
    const Colors &c = colors();
    const bool isOn = has(option, QStyle::State_On);
    const QRect box = option->rect.adjusted(2, 2, -2, -2);
    const QPainterStateGuard guard(&painter);
    painter.setOpacity(has(option, QStyle::State_Enabled) ? 1 : 0.4);
    if (has(option, QStyle::State_HasFocus))
        drawBox(painter, option->rect, Qt::transparent, c.accent);
    drawBox(painter, box, isOn ? c.accent : c.control, isOn ? c.accent : c.muted, 4);
    if (isOn)
        icon(u"checked"_s, Tone::OnAccent).paint(&painter, box.adjusted(2, 2, -2, -2));
}

void drawProgress(QPainter &painter, const QStyleOptionProgressBar &bar)
{
    QRectF rect(bar.rect.x(), bar.rect.center().y() - 1, bar.rect.width(), 4);
    drawBox(painter, rect, colors().wash(Tone::Plain), Qt::transparent, 2);
    rect.setWidth(rect.width() * std::max(bar.progress, 0) / std::max(bar.maximum, 1));
    drawBox(painter, rect, colors().accent, Qt::transparent, 2);
}

/// Qt's own file dialog sizes its panes and columns for a tighter style.
void makeRoomIn(QFileDialog &dialog)
{
    dialog.setMinimumSize(28 * controlHeight(), 17 * controlHeight());
    if (auto *places = dialog.findChild<QListView *>("sidebar"))
        places->setMinimumWidth(5 * controlHeight());
    if (const auto *files = dialog.findChild<QTreeView *>()) {
        QHeaderView *header = files->header();
        header->setStretchLastSection(false);
        header->setSectionResizeMode(QHeaderView::ResizeToContents);
        header->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

} // namespace

Style::Style()
    : QProxyStyle(u"Fusion"_s)
{
}

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    // A combo box's own delegate would draw its rows as a menu's.
    if (auto *box = qobject_cast<QComboBox *>(widget))
        box->setItemDelegate(new QStyledItemDelegate(box));
    if (auto *dialog = qobject_cast<QFileDialog *>(widget))
        makeRoomIn(*dialog);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const Colors &c = colors();
    switch (element) {
    case PE_PanelButtonCommand: {
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        drawButton(*painter, option, button && button->features.testFlag(QStyleOptionButton::Flat));
        break;
    }
    case PE_PanelButtonTool:
        drawButton(*painter, option, true);
        break;
    case PE_IndicatorCheckBox:
        drawCheckBox(*painter, option);
        break;
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
            frame && frame->lineWidth > 0)
            drawBox(*painter, option->rect, c.control,
                    has(option, State_HasFocus) ? c.accent : c.border);
        break;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        drawBox(*painter, option->rect, c.control, c.border, 0);
        break;
    case PE_PanelItemViewItem:
        if (has(option, State_Selected))
            painter->fillRect(option->rect, c.wash(Tone::Accent));
        break;
    case PE_Frame:
        drawBox(*painter, option->rect, Qt::transparent, c.border, 0);
        break;
    case PE_PanelItemViewRow:
    case PE_FrameFocusRect:
    case PE_FrameMenu:
    case PE_FrameTabBarBase:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    switch (element) {
    case CE_PushButtonBevel:
        drawPrimitive(PE_PanelButtonCommand, option, painter, widget);
        break;
    case CE_PushButtonLabel: {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton *>(option);
        if (isPrimary(option))
            label.palette.setColor(QPalette::ButtonText, colors().onAccent);
        QProxyStyle::drawControl(element, &label, painter, widget);
        break;
    }
    case CE_MenuBarItem:
        if (has(option, State_Selected))
            drawBox(*painter, option->rect, colors().wash(Tone::Plain, 0.7), Qt::transparent, 4);
        drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextHideMnemonic, option->palette,
                     true, qstyleoption_cast<const QStyleOptionMenuItem *>(option)->text,
                     QPalette::WindowText);
        break;
    case CE_MenuItem:
        drawMenuItem(*painter, *qstyleoption_cast<const QStyleOptionMenuItem *>(option));
        break;
    case CE_TabBarTab:
        drawTab(*painter, *qstyleoption_cast<const QStyleOptionTab *>(option));
        break;
    case CE_ProgressBar:
        drawProgress(*painter, *qstyleoption_cast<const QStyleOptionProgressBar *>(option));
        break;
    case CE_HeaderSection:
        painter->fillRect(option->rect, colors().surface);
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0),
                          colors().border);
        break;
    case CE_Splitter:
        painter->fillRect(option->rect, colors().border);
        break;
    case CE_MenuBarEmptyArea:
    case CE_MenuEmptyArea:
        break;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                               QPainter *painter, const QWidget *widget) const
{
    if (control == CC_ComboBox) {
        QStyleOption box = *option;
        box.state &= ~State_On;
        drawButton(*painter, &box, false);
        const QRect arrow = subControlRect(control, option, SC_ComboBoxArrow, widget);
        icon(u"down"_s, Tone::Muted)
            .paint(painter, QRect(arrow.x() - 2, arrow.y(), IconSize, arrow.height()));
    } else if (control == CC_ScrollBar) {
        const QRect thumb = subControlRect(control, option, SC_ScrollBarSlider, widget);
        const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
        if (bar->maximum > bar->minimum)
            drawBox(*painter, thumb.adjusted(3, 3, -3, -3),
                    colors().wash(Tone::Muted, has(option, State_MouseOver) ? 6 : 3),
                    Qt::transparent, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                              const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return {contents.width() + space::XL, controlHeight()};
    case CT_ToolButton:
        return {std::max(size.width(), controlHeight()), controlHeight()};
    case CT_LineEdit:
    case CT_ComboBox:
        return {size.width() + space::M, controlHeight()};
    case CT_TabBarTab:
        return {option->fontMetrics.horizontalAdvance(
                    qstyleoption_cast<const QStyleOptionTab *>(option)->text)
                    + space::L,
                controlHeight() + space::XS};
    case CT_MenuBarItem:
        return contents + QSize(space::L, space::S);
    case CT_MenuItem:
        if (qstyleoption_cast<const QStyleOptionMenuItem *>(option)->menuItemType
            == QStyleOptionMenuItem::Separator)
            return {1, space::S + 1};
        return {contents.width() + MenuIndent + 2 * space::XL, controlHeight() - 2};
    case CT_HeaderSection:
    case CT_ItemViewItem:
        return {size.width(), std::max(size.height(), controlHeight())};
    default:
        return size;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption *option,
                            const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    if (element == SE_LineEditContents && frame && frame->lineWidth > 0)
        return rect.adjusted(space::XS + 1, 0, -space::XS - 1, 0);
    return rect;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option,
                            SubControl part, const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return rect.adjusted(space::XS + 1, 0, 0, 0);
    return rect;
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_SplitterWidth:
    case PM_MenuPanelWidth:
        return 1;
    case PM_MenuBarHMargin:
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return space::XS;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return IconSize + space::XS + 2;
    case PM_HeaderMargin:
        return space::S;
    case PM_FocusFrameHMargin: // Pads the text in lists.
        return space::S - 1;
    case PM_ScrollBarExtent:
        return space::M;
    case PM_MenuBarItemSpacing:
    case PM_MenuButtonIndicator:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                     QStyleHintReturn *returned) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption *option,
                          const QWidget *widget) const
{
    // All but the first are for Qt's own file dialog, whose arrows would be black on dark.
    static const QMap<StandardPixmap, QString> ours{{SP_LineEditClearButton, u"close"_s},
                                                    {SP_ArrowBack, u"left"_s},
                                                    {SP_ArrowForward, u"right"_s},
                                                    {SP_FileDialogToParent, u"up"_s},
                                                    {SP_FileDialogNewFolder, u"add"_s},
                                                    {SP_FileDialogListView, u"columns"_s},
                                                    {SP_FileDialogDetailedView, u"rows"_s},
                                                    {SP_DirIcon, u"folder"_s},
                                                    {SP_ComputerIcon, u"folder"_s},
                                                    {SP_DirHomeIcon, u"folder"_s},
                                                    {SP_FileIcon, u"file"_s}};
    return ours.contains(which) ? icon(ours.value(which), Tone::Muted)
                                : QProxyStyle::standardIcon(which, option, widget);
}

} // namespace earmark
