package dogwatch.sim.offwatch.rules;

import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.LoungePlayer;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Shipmate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The credits that people take into the lounge, and what comes back. */
final class Purses {
    private Purses() {}

    static ActivityInput evening(OffWatchTransaction books, PersonId by, Party party, int limit) {
        List<LoungePlayer> patrons = Stream.of(by, by.partner())
                .limit(party.twoPeople() ? 2 : 1)
                .map(books::person)
                .map(person -> new LoungePlayer(Math.min(limit, person.credits()), person.charisma()))
                .toList();
        return new ActivityInput.Evening(patrons, books.life().stable());
    }

    /** They stay their owners' on the ledger, as a kit stays the ship's. */
    static List<Integer> setAside(OffWatchTransaction books, PersonId by, @Nullable ActivityInput outing) {
        List<Integer> purses = outing instanceof ActivityInput.Evening evening
                ? evening.patrons().stream().map(LoungePlayer::purse).toList()
                : List.of();
        for (int seat = 0; seat < purses.size(); seat++) {
            add(books, seat == 0 ? by : by.partner(), -purses.get(seat));
        }
        return purses;
    }

    /** Says whether the break's cap cut any winnings short. */
    static boolean settle(OffWatchTransaction books, OpenActivity visit, ActivityYield haul, boolean aborted) {
        boolean cutShort = false;
        for (int seat = 0; seat < visit.purses().size(); seat++) {
            int purse = visit.purses().get(seat);
            int change = Math.max(
                    -purse, seat < haul.credits().size() ? haul.credits().get(seat) : 0);
            int won = aborted ? 0 : Math.max(0, change);
            int paid = books.draw(Benefit.WINNINGS, won);
            cutShort |= paid < won;
            add(books, visit.in(seat), purse);
            books.pay(visit.in(seat), Math.min(0, change) + paid, LedgerEntry.Cause.WAGERED);
        }
        if (!haul.stable().isEmpty()) {
            books.set(books.life().withStable(haul.stable()));
        }
        return cutShort;
    }

    private static void add(OffWatchTransaction books, PersonId who, int credits) {
        Shipmate person = books.person(who);
        books.set(person.withCredits(person.credits() + credits));
    }
}
