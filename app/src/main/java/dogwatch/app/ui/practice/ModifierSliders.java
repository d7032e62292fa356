package dogwatch.app.ui.practice;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.styles.Look;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;

/** A slider for each modifier, in the steps that the ship's incidents use. */
final class ModifierSliders extends VBox {
    private static final double STEP = 0.25;
    private static final double NAME_WIDTH = 110;
    private static final double FIGURE_WIDTH = 56;

    private final Map<ModifierType, Slider> sliders = new EnumMap<>(ModifierType.class);

    ModifierSliders(Look look) {
        super(Boxes.WIDE);
        for (ModifierType type : ModifierType.values()) {
            String name = look.texts().name("modifier", type);
            Slider slider = new Slider(0, 1, 0);
            slider.setId("modifier-" + Keys.of(type));
            slider.setAccessibleText(name);
            slider.setMajorTickUnit(STEP);
            slider.setMinorTickCount(0);
            slider.setBlockIncrement(STEP);
            slider.setSnapToTicks(true);
            Label figure = Type.FIGURE.label("");
            slider.valueProperty()
                    .subscribe(value -> figure.setText(
                            value.doubleValue() == 0
                                    ? look.text("practice.off")
                                    : look.text("practice.percent", Texts.percent(value.doubleValue()))));
            sliders.put(type, slider);
            getChildren()
                    .add(Boxes.row(
                            Boxes.WIDE,
                            Boxes.wide(Type.BODY.label(name), NAME_WIDTH),
                            Boxes.growing(slider),
                            Boxes.wide(figure, FIGURE_WIDTH)));
        }
    }

    List<Modifier> chosen() {
        return sliders.entrySet().stream()
                .filter(entry -> entry.getValue().getValue() > 0)
                .map(entry -> Modifier.drill(entry.getKey(), entry.getValue().getValue()))
                .toList();
    }
}
