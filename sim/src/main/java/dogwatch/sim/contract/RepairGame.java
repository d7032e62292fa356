package dogwatch.sim.contract;

import java.util.List;
import java.util.Optional;

/**
 * What the ship's rules know of a game that can be dealt as a repair.
 *
 * @param needsPartner whether it takes two or more who talk
 */
public record RepairGame(String type, List<Repair.Titled> repairs, List<Weakness> weaknesses, boolean needsPartner) {

    /** Damage to this system gives the game this modifier. */
    public record Weakness(SystemId system, ModifierType modifier) {}

    public RepairGame {
        repairs = List.copyOf(repairs);
        weaknesses = List.copyOf(weaknesses);
    }

    /** Returns the title of the repair as this game, or empty if the game does not suit it. */
    public Optional<Message> titleFor(Repair repair) {
        return repairs.stream()
                .filter(each -> each.repair() == repair)
                .map(Repair.Titled::title)
                .findFirst();
    }
}
