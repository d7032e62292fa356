package dogwatch.styles;

import dogwatch.styles.art.Art;
import dogwatch.styles.art.Sprites;
import dogwatch.styles.input.KeyBindings;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.SoundMixer;
import dogwatch.styles.text.Texts;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;

/** The one handle through which screens and games reach colour, text, art, sound and keys. */
public record Look(
        Palette palette,
        Texts texts,
        Sprites sprites,
        SoundMixer mixer,
        KeyBindings bindings,
        ObjectProperty<Preferences> preferences) {
    public static Look create(SoundMixer mixer, Preferences initial) {
        Palette palette = new Palette();
        ObjectProperty<Preferences> preferences = new SimpleObjectProperty<>(initial);
        preferences.subscribe(chosen -> mixer.setMuted(!chosen.sound()));
        return new Look(palette, Texts.shared(), new Sprites(palette), mixer, KeyBindings.standard(), preferences);
    }

    /** The same look, with the text bundle that lies beside a class laid over the present ones. */
    public Look withTextsOf(Class<?> owner) {
        return new Look(palette, texts.withBundleOf(owner), sprites, mixer, bindings, preferences);
    }

    public Color color(Tone tone) {
        return palette.color(tone);
    }

    public Color color(Tone tone, double opacity) {
        return palette.color(tone).deriveColor(0, 1, 1, opacity);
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

    /** The name of the key that a control is bound to. */
    public String keyName(KeyControl control) {
        return bindings.name(control, texts);
    }

    /** A button's words followed by its key, as in "Abort (Esc)". */
    public String withKey(String textKey, KeyControl control) {
        return text("with_key", text(textKey), keyName(control));
    }

    public boolean reducedMotion() {
        return preferences.get().reducedMotion();
    }
}
