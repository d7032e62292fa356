package dogwatch.styles;

import dogwatch.styles.art.Art;
import dogwatch.styles.art.Sprites;
import dogwatch.styles.input.InputNames;
import dogwatch.styles.input.KeyBindings;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.sound.AudioLibrary;
import dogwatch.styles.sound.LineMixer;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.SoundMixer;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;

/** Gives screens and games access to colour, text, art, sound and key bindings. */
public record Look(
        Texts texts,
        Sprites sprites,
        SoundMixer mixer,
        KeyBindings bindings,
        ObjectProperty<Preferences> preferences,
        AudioLibrary audio) {

    public static Look create(SoundMixer mixer, Preferences initial) {
        ObjectProperty<Preferences> preferences = new SimpleObjectProperty<>(initial);
        Look look = new Look(
                Texts.shared(),
                new Sprites(Palette.of(initial.colours())),
                mixer,
                new KeyBindings(initial.keys()),
                preferences,
                AudioLibrary.NONE);
        preferences.subscribe(chosen -> {
            mixer.setVolumes(chosen.volumes());
            look.sprites.setPalette(Palette.of(chosen.colours()));
            look.bindings.use(chosen.keys());
        });
        return look;
    }

    /** Returns this look with the text bundle from the owner's package added on top. */
    public Look withTextsOf(Class<?> owner) {
        return new Look(texts.withBundleOf(owner), sprites, mixer, bindings, preferences, audio);
    }

    /** Returns this look with other sprites, for art that is shown at another scale. */
    public Look withSprites(Sprites other) {
        return new Look(texts, other, mixer, bindings, preferences, audio);
    }

    /** Returns this look for a screen that one player uses alone, so that its prompts name that player's keys. */
    public Look forPlayer(LocalPlayer player) {
        return new Look(texts, sprites, mixer, bindings.forPlayer(player), preferences, audio);
    }

    /** Returns this look with a library in which games find their songs' recorded sound. */
    public Look withAudio(AudioLibrary library) {
        return new Look(texts, sprites, mixer, bindings, preferences, library);
    }

    /** Returns this look with its art baked for the UI scale, so that it stays sharp in large text. */
    public Look withLargeArt() {
        return withSprites(sprites.enlarged(zoom()));
    }

    /** Returns this look at 100% UI scale, for a screen that ignores the setting. It cannot change the preferences. */
    public Look unscaled() {
        ObjectProperty<Preferences> usual = new SimpleObjectProperty<>();
        usual.bind(preferences.map(chosen -> chosen.withUiScale(Preferences.USUAL_PERCENT)));
        return new Look(texts, sprites, mixer, bindings, usual, audio);
    }

    /** Returns a look that makes no sound. */
    public Look muted() {
        return new Look(texts, sprites, LineMixer.silent(), bindings, preferences, AudioLibrary.NONE);
    }

    public Palette palette() {
        return Palette.of(preferences.get().colours());
    }

    public Color color(Tone tone) {
        return palette().color(tone);
    }

    public Color color(Tone tone, double opacity) {
        return color(tone).deriveColor(0, 1, 1, opacity);
    }

    public String text(String key, Object... args) {
        return texts.get(key, args);
    }

    public ImageView sprite(Art art) {
        return sprites.view(art);
    }

    public void play(Sound sound) {
        mixer.play(sound);
    }

    /** Returns the name of a control's key, or of its button while a gamepad is in use. */
    public String keyName(KeyControl control) {
        return keyNames(List.of(control));
    }

    /** Returns one name for a group of controls, as in "W S", "1-4" or "Arrows". */
    public String keyNames(List<KeyControl> controls) {
        return InputNames.of(controls.stream().map(bindings::shown).toList(), texts);
    }

    /** Returns a button's text followed by its key, as in "Abort (Esc)". */
    public String withKey(String textKey, KeyControl control) {
        return text("with_key", text(textKey), keyName(control));
    }

    public boolean reducedMotion() {
        return preferences.get().reducedMotion();
    }

    /** The UI scale, from 1 to 2. */
    public double zoom() {
        return preferences.get().uiScale() / (double) Preferences.USUAL_PERCENT;
    }

    public void change(UnaryOperator<Preferences> change) {
        Preferences next = change.apply(preferences.get());
        if (!next.equals(preferences.get())) {
            preferences.set(next);
        }
    }
}
