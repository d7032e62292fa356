package dogwatch.sim.contract;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The name in saved data, recordings and the API of one case of a sealed type, or of a record's field. It must never change.
 * Because it is written out, the class or the field can be renamed freely.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface StoredAs {
    String value();
}
