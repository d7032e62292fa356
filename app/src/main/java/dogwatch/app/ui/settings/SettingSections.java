package dogwatch.app.ui.settings;

import dogwatch.app.ui.settings.SettingRows.Setting;
import dogwatch.app.ui.window.WindowPlacer;
import dogwatch.styles.Colours;
import dogwatch.styles.Look;
import dogwatch.styles.Placement;
import dogwatch.styles.Preferences;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Channel;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.sound.Volumes;
import dogwatch.styles.widgets.Boxes;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.stage.Screen;

/** The settings in each section of the settings screen. The keys are in {@link KeyList}. */
record SettingSections(Look look, SettingRows rows) {
    private static final Sound HUM_SAMPLE = Sound.of(
                    Note.of(Note.Wave.SINE, 184, 0.6).withNoise(0.2).withGain(0.12))
            .on(Channel.HUM);
    private static final List<Tone> SWATCHES = List.of(Tone.GOOD, Tone.CAUTION, Tone.DANGER, Tone.INFO, Tone.VIOLET);

    List<Node> display() {
        int monitors = Math.max(
                WindowPlacer.monitors().size(),
                look.preferences().get().placement().monitor());
        return List.of(
                rows.choice(
                        new Setting<>(
                                "window",
                                now -> now.placement().mode(),
                                (now, mode) -> now.withPlacement(now.placement().withMode(mode))),
                        List.of(Placement.Mode.values()),
                        mode -> look.texts().name("settings.window", mode)),
                rows.choice(
                        new Setting<>(
                                "monitor",
                                now -> now.placement().monitor(),
                                (now, number) ->
                                        now.withPlacement(now.placement().withMonitor(number))),
                        IntStream.rangeClosed(1, monitors)
                                .boxed()
                                .filter(this::worthOffering)
                                .toList(),
                        this::monitorName),
                rows.choice(
                        new Setting<>("scale", Preferences::uiScale, Preferences::withUiScale),
                        Preferences.UI_SCALES,
                        this::percent),
                rows.choice(
                        new Setting<>("palette", Preferences::colours, Preferences::withColours),
                        List.of(Colours.values()),
                        colours -> look.texts().name("settings.palette", colours)),
                rows.row("swatches", swatches()),
                rows.toggle(new Setting<>("motion", Preferences::reducedMotion, Preferences::withReducedMotion)));
    }

    List<Node> sound() {
        return List.of(
                rows.toggle(volume("sound", Volumes::on, Volumes::withOn)),
                rows.level(volume("master", Volumes::master, Volumes::withMaster), Sounds.BEAT),
                rows.level(volume("controls", Volumes::controls, Volumes::withControls), Sounds.SNAP),
                rows.level(volume("alerts", Volumes::alerts, Volumes::withAlerts), Sounds.ALERT.on(Channel.ALERTS)),
                rows.level(volume("hum", Volumes::hum, Volumes::withHum), HUM_SAMPLE));
    }

    List<Node> play(Region nameField) {
        return List.of(
                rows.choice(
                        new Setting<>("speed", Preferences::gameSpeed, Preferences::withGameSpeed),
                        Preferences.GAME_SPEEDS,
                        this::percent),
                rows.toggle(
                        new Setting<>("click", Preferences::clickInsteadOfHold, Preferences::withClickInsteadOfHold)),
                rows.row("name", nameField));
    }

    private static <T> Setting<T> volume(
            String name, Function<Volumes, T> read, BiFunction<Volumes, T, Volumes> write) {
        return new Setting<>(
                name,
                now -> read.apply(now.volumes()),
                (now, value) -> now.withVolumes(write.apply(now.volumes(), value)));
    }

    private boolean worthOffering(int monitor) {
        return monitor <= WindowPlacer.monitors().size()
                || monitor == look.preferences().get().placement().monitor();
    }

    private String monitorName(int number) {
        List<Screen> monitors = WindowPlacer.monitors();
        if (number > monitors.size()) {
            return look.text("settings.monitor.missing", number);
        }
        Rectangle2D size = monitors.get(number - 1).getBounds();
        return look.text("settings.monitor.name", number, Math.round(size.getWidth()), Math.round(size.getHeight()));
    }

    private String percent(int value) {
        return look.text("settings.percent", value);
    }

    private Region swatches() {
        HBox row = Boxes.row(Boxes.GAP);
        SWATCHES.forEach(tone -> row.getChildren()
                .add(tone.on(Boxes.styled(new Label(look.texts().name("settings.swatch", tone)), "chip"))));
        return row;
    }
}
