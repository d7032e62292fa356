package dogwatch.stations.watch;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.Wordmark;
import dogwatch.styles.widgets.ZoomPane;
import dogwatch.viewmodels.watch.BannerText;
import dogwatch.viewmodels.watch.ShipAlarm;
import dogwatch.viewmodels.watch.ShipTones;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The top bar with the posture, the main gauges, the warnings and the clock. It stays in view even during a game. */
public final class StatusStrip extends HBox {
    private static final double SPACING = 20;

    private static final int ALERT_LINES = 2;
    private static final long CAPTION_MILLIS = 4000;

    private final Look look;
    private final BannerText bannerText;
    private final Label posture = Boxes.unsqueezed(Boxes.styled(new Label(), "chip"));
    private final List<Consumer<ShipState>> gauges = new ArrayList<>();
    private final List<StripGauge> readings;
    private final Label warnings = Type.NOTE.label("", Tone.CAUTION);
    private final Label clock = Boxes.unsqueezed(Type.FIGURE.label(""));
    private final Label caption = Type.NOTE.label("", Tone.TEXT);
    private @Nullable Posture shownPosture;
    private boolean large;
    private int newestHeard = -1;
    private long captionUntil;

    public StatusStrip(Look shared) {
        super(SPACING);
        look = shared.withTextsOf(BannerText.class);
        bannerText = new BannerText(look.texts());
        setAlignment(Pos.CENTER_LEFT);
        Boxes.show(caption, false);
        getStyleClass().addAll("bar", "strip");
        warnings.setGraphic(Icon.WARNING.node());
        warnings.setGraphicTextGap(Boxes.GAP);
        warnings.setPrefWidth(0);
        caption.setId("sound-caption");
        caption.setGraphic(Icon.SOUND.node());
        caption.setGraphicTextGap(Boxes.GAP);
        readings = List.of(
                gauge("hull", true, ship -> ship.system(SystemId.HULL).value(), Tone::ofHealth),
                gauge(
                        "power_grid",
                        true,
                        ship -> ship.system(SystemId.POWER_GRID).value(),
                        Tone::ofHealth),
                gauge("life_support", true, ship -> ship.gauge(Gauge.AIR), Tone::ofHealth),
                gauge("morale", true, ship -> ship.gauge(Gauge.MORALE), StatusStrip::moraleTone),
                gauge("parts", false, ship -> ship.gauge(Gauge.PARTS), parts -> parts > 0 ? Tone.TEXT : Tone.DANGER),
                gauge("pay", false, ship -> ship.gauge(Gauge.PAY), pay -> Tone.YELLOW));
        Boxes.growing(warnings);
        LargeText.fixed(this);
        arrange();
        // A strip may be kept from one game to the next, and the scale may have changed in between.
        parentProperty().addListener((property, before, parent) -> {
            if (parent != null && large != LargeText.on(look)) {
                arrange();
            }
        });
    }

    /** In large text the readings take one low line without the product's name, and the warnings another. */
    private void arrange() {
        large = LargeText.on(look);
        warnings.setWrapText(large);
        warnings.setMinHeight(large ? USE_PREF_SIZE : USE_COMPUTED_SIZE);
        if (large) {
            HBox first = Boxes.row(Boxes.WIDE - Boxes.TIGHT, posture);
            readings.forEach(reading -> first.getChildren().add(reading.inOneLine()));
            getChildren()
                    .setAll(Boxes.growing(
                            new VBox(first, Boxes.row(Boxes.GAP, warnings, Boxes.unsqueezed(caption), clock))));
        } else {
            VBox corner = new VBox(clock, caption);
            corner.setAlignment(Pos.CENTER_RIGHT);
            getChildren().setAll(new Wordmark(look), posture);
            getChildren().addAll(readings);
            getChildren().addAll(warnings, Boxes.unsqueezed(corner));
        }
    }

    /** Returns the strip at the UI scale. */
    public Node scaled() {
        return ZoomPane.strip(look, this);
    }

    private StripGauge gauge(
            String name, boolean metered, ToDoubleFunction<ShipState> reading, DoubleFunction<Tone> tone) {
        StripGauge gauge = new StripGauge("strip-" + name, look.text("strip." + name), metered);
        gauges.add(ship -> gauge.show(reading.applyAsDouble(ship), tone.apply(reading.applyAsDouble(ship))));
        return gauge;
    }

    private static Tone moraleTone(double morale) {
        return morale < Supplies.LOW_MORALE ? Tone.DANGER : Tone.VIOLET;
    }

    /**
     * Plays the alarm for what has happened since the last call, and shows its caption. With no station, only ship-wide
     * events count.
     */
    public void signal(ShipState ship, @Nullable Station station) {
        List<ShipState.LogEntry> fresh = ship.log().stream()
                .filter(entry -> entry.number() > newestHeard)
                .toList();
        boolean first = newestHeard < 0;
        newestHeard =
                ship.log().stream().mapToInt(ShipState.LogEntry::number).max().orElse(0);
        if (!first && caption.getScene() != null && !caption.isDisabled()) {
            ShipAlarm.of(fresh.stream().map(ShipState.LogEntry::event).toList(), ship, station)
                    .ifPresent(cue -> {
                        look.play(cue.sound());
                        caption.setText(look.texts().name("cue", cue));
                        captionUntil = ship.now() + CAPTION_MILLIS;
                    });
        }
        Boxes.show(caption, ship.now() < captionUntil);
    }

    public void show(ShipState ship) {
        if (ship.posture() != shownPosture) {
            shownPosture = ship.posture();
            ShipTones.of(ship.posture()).on(this);
            ShipTones.of(ship.posture()).on(posture);
            posture.setText(look.texts().name("posture", ship.posture()).toUpperCase(Locale.ROOT));
            posture.setGraphic((ship.posture() == Posture.GREEN ? Icon.TICK : Icon.WARNING).node());
        }
        gauges.forEach(gauge -> gauge.accept(ship));
        List<String> alerts = bannerText.alerts(ship);
        warnings.setText(alerts.stream().limit(ALERT_LINES).collect(Collectors.joining(large ? " \u00b7 " : "\n")));
        warnings.setVisible(!alerts.isEmpty());
        String now = Texts.clock(ShipTime.seconds(ship.now()));
        clock.setText(
                ship.scenario().script().endless()
                        ? look.text("strip.clock", now)
                        : look.text(
                                "strip.clock_of",
                                now,
                                Texts.clock(ship.scenario().duration())));
    }
}
