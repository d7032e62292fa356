package dogwatch.app.format;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.sim.contract.Keys;
import dogwatch.styles.Colours;
import dogwatch.styles.Placement;
import dogwatch.styles.Preferences;
import dogwatch.styles.input.Binding;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.KeyPreset;
import dogwatch.styles.input.Keymap;
import dogwatch.styles.sound.Volumes;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The settings file's text. People may edit it, so it is read as leniently as a scenario is. */
public final class SettingsText {
    public static final int VERSION = 3;

    private static final int MOST_MONITORS = 64;
    private static final int LONGEST_SIDE = 32_768;
    private static final String UNBOUND = "none";

    private SettingsText() {}

    public static boolean fromNewerRelease(String text, String source) {
        return LenientJsonNode.parse(text, new FileProblems(source), "settings")
                        .number("version", 1, Double.MAX_VALUE, VERSION)
                > VERSION;
    }

    /** Reads the settings. Any that are left out take their default values. */
    public static Preferences read(String text, String source) {
        FileProblems problems = new FileProblems(source);
        LenientJsonNode root = LenientJsonNode.parse(text, problems, "settings")
                .withKeys(
                        "version",
                        "window",
                        "ui_scale",
                        "palette",
                        "reduced_motion",
                        "sound",
                        "key_preset",
                        "bindings",
                        "click_instead_of_hold",
                        "game_speed",
                        "sound_delay");
        Preferences usual = Preferences.DEFAULT;
        int version = root.whole("version", 1, VERSION, VERSION);
        Preferences read = new Preferences(
                root.optional("window").map(SettingsText::placement).orElse(usual.placement()),
                step(root, "ui_scale", Preferences.UI_SCALES),
                root.keyword("palette", "palette", Colours.class).orElse(usual.colours()),
                root.flag("reduced_motion", usual.reducedMotion()),
                root.optional("sound").map(SettingsText::volumes).orElse(usual.volumes()),
                keymap(root, version),
                root.flag("click_instead_of_hold", usual.clickInsteadOfHold()),
                step(root, "game_speed", Preferences.GAME_SPEEDS),
                root.whole("sound_delay", -Preferences.MOST_SOUND_DELAY, Preferences.MOST_SOUND_DELAY, 0));
        problems.conclude();
        return read;
    }

    private static Placement placement(LenientJsonNode window) {
        Placement usual = Placement.DEFAULT;
        window.withKeys("mode", "monitor", "width", "height");
        return new Placement(
                window.keyword("mode", "mode", Placement.Mode.class).orElse(usual.mode()),
                window.whole("monitor", 1, MOST_MONITORS, usual.monitor()),
                window.whole("width", Placement.LEAST_WIDTH, LONGEST_SIDE, usual.width()),
                window.whole("height", Placement.LEAST_HEIGHT, LONGEST_SIDE, usual.height()));
    }

    private static Volumes volumes(LenientJsonNode sound) {
        sound.withKeys("on", "master", "controls", "alerts", "hum");
        ToIntFunction<String> level = name -> sound.whole(name, 0, Volumes.FULL, Volumes.FULL);
        return new Volumes(
                sound.flag("on", true),
                level.applyAsInt("master"),
                level.applyAsInt("controls"),
                level.applyAsInt("alerts"),
                level.applyAsInt("hum"));
    }

    private static int step(LenientJsonNode root, String name, List<Integer> steps) {
        int percent = root.whole(name, Collections.min(steps), Collections.max(steps), Preferences.USUAL_PERCENT);
        if (!steps.contains(percent)) {
            root.required(name).reportError(ErrorText.say("settings_text.must_one", name, steps));
        }
        return percent;
    }

    private static Keymap keymap(LenientJsonNode root, int version) {
        Set<KeyControl> named = EnumSet.noneOf(KeyControl.class);
        Keymap keys =
                Keymap.of(root.keyword("key_preset", "preset", KeyPreset.class).orElse(KeyPreset.STANDARD));
        for (LenientJsonNode entry : root.list("bindings")) {
            entry.withKeys("control", "key", "second_key", "button");
            KeyControl control = entry.required("control").keyword("control", KeyControl.class);
            Binding binding = keys.binding(control);
            for (Binding.Slot slot : Binding.Slot.values()) {
                Optional<LenientJsonNode> lenientJsonNode = entry.optional(Keys.of(slot));
                if (lenientJsonNode.isPresent()) {
                    binding = binding.with(slot, input(lenientJsonNode.get(), slot));
                }
            }
            keys = keys.with(control, binding);
            named.add(control);
        }
        if (version <= KeysBeforeTheManual.LAST_VERSION) {
            keys = KeysBeforeTheManual.upgrade(keys, named);
        }
        if (!keys.usable()) {
            root.required("bindings").reportError(ErrorText.say("settings_text.confirm_back_each"));
        }
        return keys;
    }

    private static @Nullable Input input(LenientJsonNode lenientJsonNode, Binding.Slot slot) {
        Optional<Input> input = Input.parse(lenientJsonNode.text()).filter(slot::takes);
        if (input.isEmpty() && !lenientJsonNode.text().equalsIgnoreCase(UNBOUND)) {
            lenientJsonNode.reportError(ErrorText.say(
                    slot == Binding.Slot.BUTTON ? "settings_text.not_a_button" : "settings_text.not_a_key",
                    NameMatcher.shortened(lenientJsonNode.text())));
        }
        return input.orElse(null);
    }

    public static String write(Preferences chosen) {
        ObjectNode root = Json.object().put("version", VERSION);
        root.set("window", Json.treeOf(chosen.placement()));
        root.put("ui_scale", chosen.uiScale())
                .put("palette", Keys.of(chosen.colours()))
                .put("reduced_motion", chosen.reducedMotion());
        root.set("sound", Json.treeOf(chosen.volumes()));
        root.put("click_instead_of_hold", chosen.clickInsteadOfHold())
                .put("game_speed", chosen.gameSpeed())
                .put("sound_delay", chosen.soundDelay())
                .put("key_preset", Keys.of(chosen.keys().preset()));
        ArrayNode bindings = root.putArray("bindings");
        new TreeMap<>(chosen.keys().changes()).forEach((control, binding) -> {
            ObjectNode entry = bindings.addObject().put("control", Keys.of(control));
            for (Binding.Slot slot : Binding.Slot.values()) {
                entry.put(Keys.of(slot), binding.in(slot).map(Input::spelling).orElse(UNBOUND));
            }
        });
        return root.toPrettyString() + System.lineSeparator();
    }
}
