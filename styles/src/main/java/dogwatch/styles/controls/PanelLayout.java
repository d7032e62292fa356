package dogwatch.styles.controls;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import dogwatch.styles.widgets.Boxes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Rectangle2D;

/** Where each section and control of a panel goes. Height is shared out by what each kind of control needs. */
final class PanelLayout {
    private static final double SWITCH_HEIGHT = 88;
    private static final double DIAL_HEIGHT = 170;
    private static final double SLIDER_HEIGHT = 100;
    private static final double ROW_HEIGHT = 56;
    private static final double LINE_HEIGHT = 34;

    private final List<Rectangle2D> sections = new ArrayList<>();
    private final Map<String, Rectangle2D> controls = new HashMap<>();

    PanelLayout(ControlPanel panel, double width, double height) {
        List<List<Section>> bands = bandsOf(panel);
        double needed = bands.stream().mapToDouble(PanelLayout::heightOfBand).sum();
        double column = (width + Boxes.GAP) / panel.columns();
        double y = 0;
        for (List<Section> band : bands) {
            double tall = (height + Boxes.GAP) * heightOfBand(band) / needed;
            double x = column
                    * (panel.columns() - band.stream().mapToInt(Section::span).sum())
                    / 2;
            for (Section section : band) {
                place(
                        section,
                        new Rectangle2D(
                                Math.round(x),
                                Math.round(y),
                                Math.round(column * section.span() - Boxes.GAP),
                                Math.round(tall - Boxes.GAP)));
                x += column * section.span();
            }
            y += tall;
        }
    }

    Rectangle2D section(int index) {
        return sections.get(index);
    }

    Rectangle2D control(String id) {
        return requireNonNull(controls.get(id));
    }

    /** Groups the sections into bands that each fill the panel's width. */
    private static List<List<Section>> bandsOf(ControlPanel panel) {
        List<List<Section>> bands = new ArrayList<>();
        int free = 0;
        for (Section section : panel.sections()) {
            if (section.span() > free) {
                bands.add(new ArrayList<>());
                free = panel.columns();
            }
            bands.get(bands.size() - 1).add(section);
            free -= section.span();
        }
        return bands;
    }

    private void place(Section section, Rectangle2D plate) {
        sections.add(plate);
        Rectangle2D inside = ControlPainter.inset(ControlPainter.below(plate, titleHeight(section)), Boxes.GAP);
        double needed =
                section.rows().stream().mapToDouble(PanelLayout::heightOfRow).sum();
        for (List<Control> row : section.rows()) {
            double tall = (plate.getHeight() - titleHeight(section) - Boxes.WIDE) * heightOfRow(row) / needed;
            for (int index = 0; index < row.size(); index++) {
                controls.put(
                        row.get(index).id(),
                        ControlPainter.cell(ControlPainter.top(inside, Math.max(0, tall)), row.size(), 1, index));
            }
            inside = ControlPainter.below(inside, tall);
        }
    }

    private static double titleHeight(Section section) {
        return section.title().equals(Marking.NO_WORDS) ? 0 : SectionPlate.TITLE_HEIGHT - Boxes.TIGHT;
    }

    private static double heightOfBand(List<Section> band) {
        return band.stream()
                .mapToDouble(section -> titleHeight(section)
                        + Boxes.MARGIN
                        + section.rows().stream()
                                .mapToDouble(PanelLayout::heightOfRow)
                                .sum())
                .max()
                .orElseThrow();
    }

    private static double heightOfRow(List<Control> row) {
        return row.stream().mapToDouble(PanelLayout::heightOf).max().orElse(ROW_HEIGHT);
    }

    @Exhaustive(value = Control.class, otherwise = Control.Wire.class)
    private static double heightOf(Control control) {
        if (control instanceof Control.Switch) {
            return SWITCH_HEIGHT;
        } else if (control instanceof Control.Dial) {
            return DIAL_HEIGHT;
        } else if (control instanceof Control.Slider) {
            return SLIDER_HEIGHT;
        } else if (control instanceof Control.Keypad keypad) {
            return ROW_HEIGHT * KeypadFace.rowsOf(keypad) + (keypad.readout() == null ? 0 : KeypadFace.READOUT_HEIGHT);
        } else if (control instanceof Control.Grid grid) {
            return ROW_HEIGHT * grid.squares().size() / grid.columns();
        } else if (control instanceof Control.Page page) {
            return Boxes.WIDE + LINE_HEIGHT * page.lines().size() + (page.tabs().isEmpty() ? 0 : PageFace.TAB_HEIGHT);
        }
        return ROW_HEIGHT;
    }
}
