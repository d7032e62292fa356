package dogwatch.sim.games.seal;

import dogwatch.sim.contract.StoredAs;

/**
 * What a player can do in Pressure Seal. Places are in widths of the schematic.
 *
 * <p>Pressing the leak that is being held releases it. So to click instead of holding, a screen simply sends no
 * releases.
 */
public sealed interface SealAction {
    /** Moves the torch. */
    @StoredAs("aim")
    record Aim(double x, double y) implements SealAction {}

    /** Starts to patch the leak under the pointer. Pressing on bare hull is a fumble. */
    @StoredAs("press_at")
    record PressAt(double x, double y) implements SealAction {}

    /** Starts to patch the leak that shows this key, and swings the torch to it. An unused key vents air. */
    @StoredAs("press_key")
    record PressKey(int slot) implements SealAction {}

    /** Releases the pointer's button. */
    @StoredAs("release")
    record Release() implements SealAction {}

    /** Releases a key. It is refused unless that key's leak is the one held, so that presses may overlap. */
    @StoredAs("release_key")
    record ReleaseKey(int slot) implements SealAction {}

    /** Stops patching and keeps all the progress. It is for a pause or a loss of focus. */
    @StoredAs("let_go")
    record LetGo() implements SealAction {}
}
