<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Carom</name>
    <message>
        <source>balls are in lasting contact from t = {:.6g} s, so {:.6g} s would take {:.3g} steps, past the limit of 10^9 in one run; choose a larger step.dt or an earlier end</source>
        <extracomment>core/balls</extracomment>
        <translation>Kugeln bleiben ab t = {:.6g} s in Kontakt, daher bräuchten {:.6g} s {:.3g} Schritte, mehr als die Grenze von 10^9 je Lauf; vergrößern Sie step.dt oder wählen Sie ein früheres Ende</translation>
    </message>
    <message>
        <source>At t = {:.7g} s jammed balls collided endlessly, and were stopped. Give them room, or lower the restitution.</source>
        <extracomment>core/balls</extracomment>
        <translation>Bei t = {:.7g} s stießen verklemmte Kugeln endlos zusammen und wurden angehalten. Geben Sie ihnen Platz oder senken Sie die Stoßzahl.</translation>
    </message>
    <message>
        <source>The time step is far too long for this scene. Set step.dt to {:.1g} s or less.</source>
        <extracomment>core/balls</extracomment>
        <translation>Der Zeitschritt ist für diese Szene viel zu lang. Setzen Sie step.dt auf höchstens {:.1g} s.</translation>
    </message>
    <message>
        <source>The energy has drifted by up to {:.3g}%. {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Die Energie ist um bis zu {:.3g}&#xa0;% gedriftet. {}</translation>
    </message>
    <message>
        <source>Choose a smaller naive.dt, or the auto engine.</source>
        <extracomment>core/balls</extracomment>
        <translation>Verkleinern Sie naive.dt oder wählen Sie das Verfahren auto.</translation>
    </message>
    <message>
        <source>Choose a smaller step.dt.</source>
        <extracomment>core/balls</extracomment>
        <translation>Verkleinern Sie step.dt.</translation>
    </message>
    <message>
        <source>Piston {} halted at t = {:.7g} s, or it would have crushed what is in its way.</source>
        <extracomment>core/balls</extracomment>
        <translation>Kolben {} hielt bei t = {:.7g} s an, sonst hätte er zerdrückt, was ihm im Weg ist.</translation>
    </message>
    <message>
        <source>Piston {} halted at t = {:.7g} s, at the end of the box.</source>
        <extracomment>core/balls</extracomment>
        <translation>Kolben {} hielt bei t = {:.7g} s am Ende des Kastens an.</translation>
    </message>
    <message>
        <source>Total energy</source>
        <extracomment>core/balls</extracomment>
        <translation>Gesamtenergie</translation>
    </message>
    <message>
        <source>Total momentum, x</source>
        <extracomment>core/balls</extracomment>
        <translation>Gesamtimpuls, x</translation>
    </message>
    <message>
        <source>Total momentum, y</source>
        <extracomment>core/balls</extracomment>
        <translation>Gesamtimpuls, y</translation>
    </message>
    <message>
        <source>Temperature</source>
        <extracomment>core/balls</extracomment>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Mean pressure</source>
        <extracomment>core/balls</extracomment>
        <translation>Mittlerer Druck</translation>
    </message>
    <message>
        <source>Moving balls</source>
        <extracomment>core/balls</extracomment>
        <translation>Bewegliche Kugeln</translation>
    </message>
    <message>
        <source>Ball&apos;s x</source>
        <extracomment>core/balls</extracomment>
        <translation>x der Kugel</translation>
    </message>
    <message>
        <source>Ball&apos;s y</source>
        <extracomment>core/balls</extracomment>
        <translation>y der Kugel</translation>
    </message>
    <message>
        <source>Ball&apos;s vx</source>
        <extracomment>core/balls</extracomment>
        <translation>vx der Kugel</translation>
    </message>
    <message>
        <source>Ball&apos;s vy</source>
        <extracomment>core/balls</extracomment>
        <translation>vy der Kugel</translation>
    </message>
    <message>
        <source>Energy lost in impacts</source>
        <extracomment>core/balls</extracomment>
        <translation>Energieverlust bei Stößen</translation>
    </message>
    <message>
        <source>Energy lost to drag</source>
        <extracomment>core/balls</extracomment>
        <translation>Energieverlust durch Luftwiderstand</translation>
    </message>
    <message>
        <source>Energy lost to flocking</source>
        <extracomment>core/balls</extracomment>
        <translation>Energieverlust durch Schwärmen</translation>
    </message>
    <message>
        <source>Energy lost to edits</source>
        <extracomment>core/balls</extracomment>
        <translation>Energieverlust durch Eingriffe</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <extracomment>core/balls</extracomment>
        <translation>Rotationsenergie</translation>
    </message>
    <message>
        <source>Translational energy</source>
        <extracomment>core/balls</extracomment>
        <translation>Translationsenergie</translation>
    </message>
    <message>
        <source>Energy lost to friction</source>
        <extracomment>core/balls</extracomment>
        <translation>Energieverlust durch Reibung</translation>
    </message>
    <message>
        <source>Ball&apos;s spin</source>
        <extracomment>core/balls</extracomment>
        <translation>Drehrate der Kugel</translation>
    </message>
    <message>
        <source>Heat in</source>
        <extracomment>core/balls</extracomment>
        <translation>Zugeführte Wärme</translation>
    </message>
    <message>
        <source>Work in</source>
        <extracomment>core/balls</extracomment>
        <translation>Zugeführte Arbeit</translation>
    </message>
    <message>
        <source>Piston&apos;s position</source>
        <extracomment>core/balls</extracomment>
        <translation>Ort des Kolbens</translation>
    </message>
    <message>
        <source>Piston&apos;s velocity</source>
        <extracomment>core/balls</extracomment>
        <translation>Geschwindigkeit des Kolbens</translation>
    </message>
    <message>
        <source>Pressure on the piston</source>
        <extracomment>core/balls</extracomment>
        <translation>Druck auf den Kolben</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>core/balls</extracomment>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Pistons&apos; kinetic energy</source>
        <extracomment>core/balls</extracomment>
        <translation>Kinetische Energie der Kolben</translation>
    </message>
    <message>
        <source>Energy in springs</source>
        <extracomment>core/balls</extracomment>
        <translation>Spannenergie</translation>
    </message>
    <message>
        <source>Tension on the ball</source>
        <extracomment>core/balls</extracomment>
        <translation>Zugkraft an der Kugel</translation>
    </message>
    <message>
        <source>{} is {}, but must be a whole number, 0 or more</source>
        <extracomment>core/balls</extracomment>
        <translation>{} ist {}, muss aber eine ganze Zahl ab 0 sein</translation>
    </message>
    <message>
        <source>{} has {}, which is outside the range of float precision</source>
        <extracomment>core/balls</extracomment>
        <translation>{} enthält {}, was außerhalb des Bereichs der Genauigkeit float liegt</translation>
    </message>
    <message>
        <source>{}.radius is {} m, but {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.radius ist {} m, aber {}</translation>
    </message>
    <message>
        <source>the box is only {} m across</source>
        <extracomment>core/balls</extracomment>
        <translation>der Kasten misst nur {} m</translation>
    </message>
    <message>
        <source>a wrapped box must be more than two diameters across, and this one is {} m</source>
        <extracomment>core/balls</extracomment>
        <translation>ein periodischer Kasten muss mehr als zwei Durchmesser messen, und dieser misst {} m</translation>
    </message>
    <message>
        <source>rounding would swallow a ball under {:g} m in a scene {:g} m across</source>
        <extracomment>core/balls</extracomment>
        <translation>eine Kugel unter {:g} m ginge in einer Szene von {:g} m in der Rundung unter</translation>
    </message>
    <message>
        <source>{}.spin is {} rad/s, so the rim would move faster than light</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.spin ist {} rad/s, der Rand wäre also schneller als das Licht</translation>
    </message>
    <message>
        <source>the naive engine has no friction, but {} has some of its own; choose auto, event or step</source>
        <extracomment>core/balls</extracomment>
        <translation>das Verfahren naive kennt keine Reibung, aber {} hat eine eigene; wählen Sie auto, event oder step</translation>
    </message>
    <message>
        <source>{} is {}{}, but must be from {:.9g} to {:.9g}</source>
        <extracomment>core/balls</extracomment>
        <translation>{} ist {}{}, muss aber zwischen {:.9g} und {:.9g} liegen</translation>
    </message>
    <message>
        <source>the magnitude of {}</source>
        <extracomment>core/balls</extracomment>
        <translation>der Betrag von {}</translation>
    </message>
    <message>
        <source>x of {}</source>
        <extracomment>core/balls</extracomment>
        <translation>x von {}</translation>
    </message>
    <message>
        <source>y of {}</source>
        <extracomment>core/balls</extracomment>
        <translation>y von {}</translation>
    </message>
    <message>
        <source>at this dt, {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{} bei diesem dt</translation>
    </message>
    <message>
        <source>that makes {:.10g} balls, but the limit is 1,000,000</source>
        <extracomment>core/balls</extracomment>
        <translation>das ergibt {:.10g} Kugeln, die Grenze ist aber 1&#x202f;000&#x202f;000</translation>
    </message>
    <message>
        <source>{} has no length: its two ends are the same point</source>
        <extracomment>core/balls</extracomment>
        <translation>{} hat keine Länge: beide Enden sind derselbe Punkt</translation>
    </message>
    <message>
        <source>{} has no length: it runs from {}° to {}°. A whole circle runs from 0° to 360°</source>
        <extracomment>core/balls</extracomment>
        <translation>{} hat keine Länge: er reicht von {}° bis {}°. Ein ganzer Kreis reicht von 0° bis 360°</translation>
    </message>
    <message>
        <source>the speed at {}</source>
        <extracomment>core/balls</extracomment>
        <translation>das Tempo bei {}</translation>
    </message>
    <message>
        <source>{}.region reaches ({}, {}), outside the {} × {} m box</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.region reicht bis ({}, {}), außerhalb des Kastens von {} × {} m</translation>
    </message>
    <message>
        <source>{}.temperature needs a box with sides, so box.edges must be &quot;walls&quot;</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.temperature braucht einen Kasten mit Seiten, daher muss box.edges auf Wände (&quot;walls&quot;) stehen</translation>
    </message>
    <message>
        <source>that makes {}, but the limit is {}</source>
        <extracomment>core/balls</extracomment>
        <translation>das ergibt {}, die Grenze ist aber {}</translation>
    </message>
    <message>
        <source>the event engine has no links, as it needs balls to fly freely between collisions; choose auto or step</source>
        <extracomment>core/balls</extracomment>
        <translation>das Verfahren event kennt keine Verbindungen, da seine Kugeln zwischen den Stößen frei fliegen müssen; wählen Sie auto oder step</translation>
    </message>
    <message>
        <source>the naive engine has no links; choose auto or step</source>
        <extracomment>core/balls</extracomment>
        <translation>das Verfahren naive kennt keine Verbindungen; wählen Sie auto oder step</translation>
    </message>
    <message>
        <source>the springs are too stiff, or too strongly damped, for a step of {:.3g} s; set step.dt to {:.1g} s or less</source>
        <extracomment>core/balls</extracomment>
        <translation>die Federn sind zu hart oder zu stark gedämpft für einen Schritt von {:.3g} s; setzen Sie step.dt auf höchstens {:.1g} s</translation>
    </message>
    <message>
        <source>the naive engine has no thermal walls; choose auto, event or step</source>
        <extracomment>core/balls</extracomment>
        <translation>das Verfahren naive kennt keine thermischen Wände; wählen Sie auto, event oder step</translation>
    </message>
    <message>
        <source>the naive engine has no pistons; choose auto, event or step</source>
        <extracomment>core/balls</extracomment>
        <translation>das Verfahren naive kennt keine Kolben; wählen Sie auto, event oder step</translation>
    </message>
    <message>
        <source>the exact engine is for blocks; balls take auto, event, step or naive</source>
        <extracomment>core/balls</extracomment>
        <translation>das Verfahren exact ist für Klötze; für Kugeln gibt es auto, event, step und naive</translation>
    </message>
    <message>
        <source>the {} engine has no flocking; choose auto or step</source>
        <extracomment>core/balls</extracomment>
        <translation>das Verfahren {} kennt keine Schwärme; wählen Sie auto oder step</translation>
    </message>
    <message>
        <source>the naive engine has no friction; choose auto, event or step</source>
        <extracomment>core/balls</extracomment>
        <translation>das Verfahren naive kennt keine Reibung; wählen Sie auto, event oder step</translation>
    </message>
    <message>
        <source>the event engine has no drag or wind; choose auto, step or naive</source>
        <extracomment>core/balls</extracomment>
        <translation>das Verfahren event kennt weder Luftwiderstand noch Wind; wählen Sie auto, step oder naive</translation>
    </message>
    <message>
        <source>by ball {} the overlapping pairs pass the limit of 100,000 and 10 for each ball; spread the balls out</source>
        <extracomment>core/balls</extracomment>
        <translation>bei Kugel {} übersteigen die überlappenden Paare die Grenze von 100&#x202f;000 plus 10 je Kugel; verteilen Sie die Kugeln weiter</translation>
    </message>
    <message>
        <source>flock.range is {} m, so each of {} boids sees about {:.0f} others, past the limit of 10^8 in all; shorten the range</source>
        <extracomment>core/balls</extracomment>
        <translation>flock.range ist {} m, sodass jeder von {} Boids etwa {:.0f} andere sieht, mehr als die Grenze von insgesamt 10^8; verkürzen Sie die Sichtweite</translation>
    </message>
    <message>
        <source>there is no room for a ball of radius {} m</source>
        <extracomment>core/balls</extracomment>
        <translation>für eine Kugel mit Radius {} m ist kein Platz</translation>
    </message>
    <message>
        <source>there is no {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{} gibt es nicht</translation>
    </message>
    <message>
        <source>that wall lies outside the box</source>
        <extracomment>core/balls</extracomment>
        <translation>diese Wand liegt außerhalb des Kastens</translation>
    </message>
    <message>
        <source>that arc would reach ({:g}, {:g}), outside the box</source>
        <extracomment>core/balls</extracomment>
        <translation>dieser Bogen reichte bis ({:g}, {:g}), außerhalb des Kastens</translation>
    </message>
    <message>
        <source>the piston would jump past balls; drag it there, or give it a velocity and a stop</source>
        <extracomment>core/balls</extracomment>
        <translation>der Kolben würde Kugeln überspringen; ziehen Sie ihn dorthin oder geben Sie ihm eine Geschwindigkeit und einen Haltepunkt</translation>
    </message>
    <message>
        <source>there is no room for the balls where their links would then put them</source>
        <extracomment>core/balls</extracomment>
        <translation>dort, wohin ihre Verbindungen die Kugeln dann brächten, ist kein Platz</translation>
    </message>
    <message>
        <source>Ball {}</source>
        <extracomment>core/balls/event</extracomment>
        <translation>Kugel {}</translation>
    </message>
    <message>
        <source>Piston {}</source>
        <extracomment>core/balls/event</extracomment>
        <translation>Kolben {}</translation>
    </message>
    <message>
        <source>the end of the box</source>
        <extracomment>core/balls/event</extracomment>
        <translation>dem Ende des Kastens</translation>
    </message>
    <message>
        <source>another</source>
        <extracomment>core/balls/event</extracomment>
        <translation>einem anderen</translation>
    </message>
    <message>
        <source>At t = {:.7g} s a ball moves too fast for double precision to tell one moment from the next.</source>
        <extracomment>core/balls/event</extracomment>
        <translation>Bei t = {:.7g} s ist eine Kugel so schnell, dass die Genauigkeit double keine Zeitpunkte mehr unterscheiden kann.</translation>
    </message>
    <message>
        <source>jammed</source>
        <extracomment>core/balls/event</extracomment>
        <translation>verklemmt</translation>
    </message>
    <message>
        <source>{} lies on {} from t = {:.7g} s. A lasting contact has no separate collisions to follow; the auto and step engines go on.</source>
        <extracomment>core/balls/event</extracomment>
        <translation>{0} liegt ab t = {2:.7g} s auf {1}. Ein dauernder Kontakt hat keine einzelnen Stöße; die Verfahren auto und step rechnen weiter.</translation>
    </message>
    <message>
        <source>in an inelastic collapse</source>
        <extracomment>core/balls/event</extracomment>
        <translation>in einem inelastischen Kollaps</translation>
    </message>
    <message>
        <source>Ball {} is {} at t = {:.7g} s: it collides endlessly with no room to move. The auto and step engines go on.</source>
        <extracomment>core/balls/event</extracomment>
        <translation>Kugel {0} ist bei t = {2:.7g} s {1}: Sie stößt endlos und hat keinen Platz. Die Verfahren auto und step rechnen weiter.</translation>
    </message>
    <message>
        <source>{}: 1 ball of radius {} does not fit in {:g} × {:g} m: {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{}: 1 Kugel mit Radius {} passt nicht in {:g} × {:g} m: {}</translation>
    </message>
    <message>
        <source>{}: {} balls of radius {} do not fit in {:g} × {:g} m: {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{}: {} Kugeln mit Radius {} passen nicht in {:g} × {:g} m: {}</translation>
    </message>
    <message>
        <source>the region is narrower than a ball</source>
        <extracomment>core/balls</extracomment>
        <translation>der Bereich ist schmaler als eine Kugel</translation>
    </message>
    <message>
        <source>they would cover {:.0f}% of it, and there is room for about {:.0f}</source>
        <extracomment>core/balls</extracomment>
        <translation>sie würden {:.0f}&#xa0;% davon bedecken, und Platz ist für etwa {:.0f}</translation>
    </message>
    <message>
        <source>room was found for {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Platz fand sich für {}</translation>
    </message>
    <message>
        <source>the left wall</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>der linken Wand</translation>
    </message>
    <message>
        <source>the right wall</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>der rechten Wand</translation>
    </message>
    <message>
        <source>the floor</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>dem Boden</translation>
    </message>
    <message>
        <source>the ceiling</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>der Decke</translation>
    </message>
    <message>
        <source>a wall</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>einer Wand</translation>
    </message>
    <message>
        <source>an arc</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>einem Bogen</translation>
    </message>
    <message>
        <source>a peg</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>einem Stift</translation>
    </message>
    <message>
        <source>{}.{} is {}, but there is no such ball: the scene has {}, counted from 0</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.{} ist {}, aber diese Kugel gibt es nicht: Die Szene hat {}, gezählt ab 0</translation>
    </message>
    <message>
        <source>{} joins ball {} to itself; give another ball, or an anchor</source>
        <extracomment>core/balls</extracomment>
        <translation>{} verbindet Kugel {} mit sich selbst; geben Sie eine andere Kugel oder einen Anker an</translation>
    </message>
    <message>
        <source>{} has a length of 0: its two ends are the same point</source>
        <extracomment>core/balls</extracomment>
        <translation>{} hat die Länge 0: beide Enden sind derselbe Punkt</translation>
    </message>
    <message>
        <source>in this wrapped box, {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{} in diesem periodischen Kasten</translation>
    </message>
    <message>
        <source>{}: they are {:.6g} m apart. Move one, or leave the length out</source>
        <extracomment>core/balls</extracomment>
        <translation>{}: Sie sind {:.6g} m voneinander entfernt. Verschieben Sie eines oder lassen Sie die Länge weg</translation>
    </message>
    <message>
        <source>{} is a rod of {} m, which does not fit its ends</source>
        <extracomment>core/balls</extracomment>
        <translation>{} ist ein Stab von {} m, der nicht zu seinen Enden passt</translation>
    </message>
    <message>
        <source>{} is a string of {} m, which does not reach its ends</source>
        <extracomment>core/balls</extracomment>
        <translation>{} ist ein Faden von {} m, der nicht bis zu seinen Enden reicht</translation>
    </message>
    <message>
        <source>{} at ({}, {}) does not lie within the {} × {} m box</source>
        <extracomment>core/balls</extracomment>
        <translation>{} bei ({}, {}) liegt nicht im Kasten von {} × {} m</translation>
    </message>
    <message>
        <source>the end of wall {}</source>
        <extracomment>core/balls</extracomment>
        <translation>das Ende von Wand {}</translation>
    </message>
    <message>
        <source>arc {} reaches ({:g}, {:g}), outside the {} × {} m box</source>
        <extracomment>core/balls</extracomment>
        <translation>Bogen {} reicht bis ({:g}, {:g}), außerhalb des Kastens von {} × {} m</translation>
    </message>
    <message>
        <source>ball {} of radius {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Kugel {} mit Radius {}</translation>
    </message>
    <message>
        <source>ball {} at ({}, {}) overlaps {} by {:.3g} m; move one of them, or set allow_overlap</source>
        <extracomment>core/balls</extracomment>
        <translation>Kugel {} bei ({}, {}) überlappt {} um {:.3g} m; verschieben Sie eines davon oder setzen Sie allow_overlap</translation>
    </message>
    <message>
        <source>The step is too long for this drag: each one overshoots more than the last, and a speed has grown without bound.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>Der Schritt ist für diesen Luftwiderstand zu lang: Jeder schießt weiter übers Ziel hinaus, und eine Geschwindigkeit wuchs unbegrenzt.</translation>
    </message>
    <message>
        <source>Balls were still bouncing after {} looks in one step, so the step never ends.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>Nach {} Prüfungen in einem Schritt prallten noch immer Kugeln ab, der Schritt endet also nie.</translation>
    </message>
    <message>
        <source>The run has reached the limit of 10^9 steps.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>Der Lauf hat die Grenze von 10^9 Schritten erreicht.</translation>
    </message>
    <message>
        <source>Ball {} has passed through the side of the box.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>Kugel {} hat die Seite des Kastens durchdrungen.</translation>
    </message>
    <message>
        <source>Ball {} has passed through {}: it moved {:.3g} m in one step.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>Kugel {} hat {} durchdrungen: Sie legte in einem Schritt {:.3g} m zurück.</translation>
    </message>
    <message>
        <source>ball {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Kugel {}</translation>
    </message>
    <message>
        <source>balls {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Kugeln {}</translation>
    </message>
    <message>
        <source>{} balls</source>
        <extracomment>core/balls</extracomment>
        <translation>{} Kugeln</translation>
    </message>
    <message>
        <source>peg {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Stift {}</translation>
    </message>
    <message>
        <source>pegs {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Stifte {}</translation>
    </message>
    <message>
        <source>{} pegs</source>
        <extracomment>core/balls</extracomment>
        <translation>{} Stifte</translation>
    </message>
    <message>
        <source>wall {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Wand {}</translation>
    </message>
    <message>
        <source>walls {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Wände {}</translation>
    </message>
    <message>
        <source>{} walls</source>
        <extracomment>core/balls</extracomment>
        <translation>{} Wände</translation>
    </message>
    <message>
        <source>arc {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Bogen {}</translation>
    </message>
    <message>
        <source>arcs {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Bögen {}</translation>
    </message>
    <message>
        <source>{} arcs</source>
        <extracomment>core/balls</extracomment>
        <translation>{} Bögen</translation>
    </message>
    <message>
        <source>piston {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Kolben {}</translation>
    </message>
    <message>
        <source>pistons {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Kolben {}</translation>
    </message>
    <message>
        <source>{} pistons</source>
        <extracomment>core/balls</extracomment>
        <translation>{} Kolben</translation>
    </message>
    <message>
        <source>link {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Verbindung {}</translation>
    </message>
    <message>
        <source>links {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Verbindungen {}</translation>
    </message>
    <message>
        <source>{} links</source>
        <extracomment>core/balls</extracomment>
        <translation>{} Verbindungen</translation>
    </message>
    <message>
        <source>fill {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Füllung {}</translation>
    </message>
    <message>
        <source>fills {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Füllungen {}</translation>
    </message>
    <message>
        <source>{} fills</source>
        <extracomment>core/balls</extracomment>
        <translation>{} Füllungen</translation>
    </message>
    <message>
        <source>change {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Änderung {}</translation>
    </message>
    <message>
        <source>changes {}</source>
        <extracomment>core/balls</extracomment>
        <translation>Änderungen {}</translation>
    </message>
    <message>
        <source>{} changes</source>
        <extracomment>core/balls</extracomment>
        <translation>{} Änderungen</translation>
    </message>
    <message>
        <source>Restitution</source>
        <extracomment>core/balls</extracomment>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>In place of the scene&apos;s. If both bodies have one, the smaller counts.</source>
        <extracomment>core/balls</extracomment>
        <translation>Statt des Werts der Szene. Haben beide Körper einen, zählt der kleinere.</translation>
    </message>
    <message>
        <source>Friction</source>
        <extracomment>core/balls</extracomment>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Makes it a thermal wall: balls leave it as from a gas this hot.</source>
        <extracomment>core/balls</extracomment>
        <translation>Macht die Wand thermisch: Kugeln verlassen sie wie aus einem Gas dieser Temperatur.</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>core/balls</extracomment>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>Anticlockwise. Only friction changes it.</source>
        <extracomment>core/balls</extracomment>
        <translation>Gegen den Uhrzeigersinn. Nur Reibung ändert sie.</translation>
    </message>
    <message>
        <source>Inertia</source>
        <extracomment>core/balls</extracomment>
        <translation>Trägheit</translation>
    </message>
    <message>
        <source>I / (m r²): 0.5 is a disc, 0.4 a solid sphere, 1 a hoop.</source>
        <extracomment>core/balls</extracomment>
        <translation>I / (m r²): 0.5 ist eine Scheibe, 0.4 eine Vollkugel, 1 ein Reifen.</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>core/balls</extracomment>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Of the centre.</source>
        <extracomment>core/balls</extracomment>
        <translation>Des Mittelpunkts.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <extracomment>core/balls</extracomment>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>y points up.</source>
        <extracomment>core/balls</extracomment>
        <translation>y zeigt nach oben.</translation>
    </message>
    <message>
        <source>Radius</source>
        <extracomment>core/balls</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Half its width.</source>
        <extracomment>core/balls</extracomment>
        <translation>Die halbe Breite.</translation>
    </message>
    <message>
        <source>Mass</source>
        <extracomment>core/balls</extracomment>
        <translation>Masse</translation>
    </message>
    <message>
        <source>It does not depend on the radius.</source>
        <extracomment>core/balls</extracomment>
        <translation>Sie hängt nicht vom Radius ab.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <extracomment>core/balls</extracomment>
        <translation>Fest</translation>
    </message>
    <message>
        <source>A peg: it never moves, and bounces as a wall does.</source>
        <extracomment>core/balls</extracomment>
        <translation>Ein Stift: Er bewegt sich nie und wirkt wie eine Wand.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>core/balls</extracomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Shown on the ball, and in legends.</source>
        <extracomment>core/balls</extracomment>
        <translation>Steht an der Kugel und in Legenden.</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>core/balls</extracomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Without one, the window chooses.</source>
        <extracomment>core/balls</extracomment>
        <translation>Ohne Angabe wählt das Fenster.</translation>
    </message>
    <message>
        <source>Turned by</source>
        <extracomment>core/balls</extracomment>
        <translation>Gedreht um</translation>
    </message>
    <message>
        <source>Anticlockwise. It only places the ball&apos;s mark.</source>
        <extracomment>core/balls</extracomment>
        <translation>Gegen den Uhrzeigersinn. Legt nur die Marke der Kugel fest.</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>core/balls</extracomment>
        <translation>Von</translation>
    </message>
    <message>
        <source>One end of a thin segment, solid on both sides.</source>
        <extracomment>core/balls</extracomment>
        <translation>Ein Ende einer dünnen, beidseitig festen Strecke.</translation>
    </message>
    <message>
        <source>To</source>
        <extracomment>core/balls</extracomment>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Its other end.</source>
        <extracomment>core/balls</extracomment>
        <translation>Das andere Ende.</translation>
    </message>
    <message>
        <source>Centre</source>
        <extracomment>core/balls</extracomment>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>Of a thin curved wall, solid on both sides.</source>
        <extracomment>core/balls</extracomment>
        <translation>Einer dünnen, beidseitig festen, gebogenen Wand.</translation>
    </message>
    <message>
        <source>Of the circle that it is part of.</source>
        <extracomment>core/balls</extracomment>
        <translation>Des Kreises, zu dem er gehört.</translation>
    </message>
    <message>
        <source>It runs anticlockwise from here: 0 is right, 90 is up.</source>
        <extracomment>core/balls</extracomment>
        <translation>Von hier läuft er gegen den Uhrzeigersinn: 0 ist rechts, 90 oben.</translation>
    </message>
    <message>
        <source>From 180 to 360 is a bowl, and from 0 to 360 a whole circle.</source>
        <extracomment>core/balls</extracomment>
        <translation>180 bis 360 ist eine Schale, 0 bis 360 ein ganzer Kreis.</translation>
    </message>
    <message>
        <source>Slides along</source>
        <extracomment>core/balls</extracomment>
        <translation>Gleitet entlang</translation>
    </message>
    <message>
        <source>It spans the box the other way.</source>
        <extracomment>core/balls</extracomment>
        <translation>In der anderen Richtung durchspannt er den Kasten.</translation>
    </message>
    <message>
        <source>Along its axis.</source>
        <extracomment>core/balls</extracomment>
        <translation>Entlang seiner Achse.</translation>
    </message>
    <message>
        <source>A driven piston keeps it, whatever hits it.</source>
        <extracomment>core/balls</extracomment>
        <translation>Ein angetriebener Kolben behält sie, was ihn auch trifft.</translation>
    </message>
    <message>
        <source>With one it is free, and collisions move it. With none it is driven.</source>
        <extracomment>core/balls</extracomment>
        <translation>Mit Masse ist er frei, und Stöße bewegen ihn. Ohne ist er angetrieben.</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>core/balls</extracomment>
        <translation>Last</translation>
    </message>
    <message>
        <source>A constant force on a free piston, along its axis.</source>
        <extracomment>core/balls</extracomment>
        <translation>Eine konstante Kraft auf einen freien Kolben, entlang seiner Achse.</translation>
    </message>
    <message>
        <source>Stop at</source>
        <extracomment>core/balls</extracomment>
        <translation>Halt bei</translation>
    </message>
    <message>
        <source>A driven piston halts here.</source>
        <extracomment>core/balls</extracomment>
        <translation>Ein angetriebener Kolben hält hier an.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <extracomment>core/balls</extracomment>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>A driven piston swings this far each way, as a sine.</source>
        <extracomment>core/balls</extracomment>
        <translation>Ein angetriebener Kolben schwingt sinusförmig so weit zu jeder Seite.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <extracomment>core/balls</extracomment>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Of its swing.</source>
        <extracomment>core/balls</extracomment>
        <translation>Seiner Schwingung.</translation>
    </message>
    <message>
        <source>Phase</source>
        <extracomment>core/balls</extracomment>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Where in its swing it starts.</source>
        <extracomment>core/balls</extracomment>
        <translation>Wo in seiner Schwingung er beginnt.</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>core/balls</extracomment>
        <translation>Art</translation>
    </message>
    <message>
        <source>A rod keeps its length, a string can go slack, and a spring stretches.</source>
        <extracomment>core/balls</extracomment>
        <translation>Ein Stab behält seine Länge, ein Faden kann erschlaffen, eine Feder dehnt sich.</translation>
    </message>
    <message>
        <source>Ball</source>
        <extracomment>core/balls</extracomment>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Its number, counted from 0.</source>
        <extracomment>core/balls</extracomment>
        <translation>Ihre Nummer, gezählt ab 0.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>core/balls</extracomment>
        <translation>Anker</translation>
    </message>
    <message>
        <source>The fixed point that it hangs from.</source>
        <extracomment>core/balls</extracomment>
        <translation>Der feste Punkt, an dem sie hängt.</translation>
    </message>
    <message>
        <source>Other ball</source>
        <extracomment>core/balls</extracomment>
        <translation>Andere Kugel</translation>
    </message>
    <message>
        <source>In place of an anchor.</source>
        <extracomment>core/balls</extracomment>
        <translation>Statt eines Ankers.</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>core/balls</extracomment>
        <translation>Länge</translation>
    </message>
    <message>
        <source>A spring&apos;s at rest. Without one, the distance at the start.</source>
        <extracomment>core/balls</extracomment>
        <translation>Bei einer Feder die Ruhelänge. Ohne Angabe der Abstand am Anfang.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <extracomment>core/balls</extracomment>
        <translation>Federkonstante</translation>
    </message>
    <message>
        <source>Of a spring.</source>
        <extracomment>core/balls</extracomment>
        <translation>Einer Feder.</translation>
    </message>
    <message>
        <source>Damping</source>
        <extracomment>core/balls</extracomment>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Of a spring: a force against its rate of stretching.</source>
        <extracomment>core/balls</extracomment>
        <translation>Einer Feder: eine Kraft gegen ihre Dehnungsrate.</translation>
    </message>
    <message>
        <source>Of a string that snaps taut.</source>
        <extracomment>core/balls</extracomment>
        <translation>Eines Fadens, der sich ruckartig spannt.</translation>
    </message>
    <message>
        <source>{0}.mass and {0}.{1} exclude each other: a piston with a mass is free, and only a driven one takes {1}</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{0}.mass und {0}.{1} schließen sich aus: Ein Kolben mit Masse ist frei, und nur ein angetriebener hat {1}</translation>
    </message>
    <message>
        <source>{0}.mass and {0}.frequency exclude each other: a piston with a mass is free, and only a driven one swings</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{0}.mass und {0}.frequency schließen sich aus: Ein Kolben mit Masse ist frei, und nur ein angetriebener schwingt</translation>
    </message>
    <message>
        <source>{0}.load needs {0}.mass: a piston with no mass is driven, and no force moves it</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{0}.load braucht {0}.mass: Ein Kolben ohne Masse ist angetrieben, und keine Kraft bewegt ihn</translation>
    </message>
    <message>
        <source>{} spans a box with sides, so box.edges must be &quot;walls&quot;</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{} durchspannt einen Kasten mit Seiten, daher muss box.edges auf Wände (&quot;walls&quot;) stehen</translation>
    </message>
    <message>
        <source>the acceleration by {}</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>die Beschleunigung durch {}</translation>
    </message>
    <message>
        <source>the peak speed at {}</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>das Höchsttempo bei {}</translation>
    </message>
    <message>
        <source>{}.{} is {} m, {}, which spans 0 to {} m along {}</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{0}.{1} ist {2} m, {3}, der entlang {5} von 0 bis {4} m reicht</translation>
    </message>
    <message>
        <source>which is outside the box</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>also außerhalb des Kastens</translation>
    </message>
    <message>
        <source>so it would swing outside the box</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>er schwänge also aus dem Kasten</translation>
    </message>
    <message>
        <source>The time step is too small to change the clock at this time. Choose a larger step.dt.</source>
        <extracomment>core/balls/step</extracomment>
        <translation>Der Zeitschritt ist zu klein, um die Uhr zu dieser Zeit noch zu ändern. Vergrößern Sie step.dt.</translation>
    </message>
    <message>
        <source>A ball&apos;s speed has grown past the range of the engine&apos;s numbers.</source>
        <extracomment>core/balls/step</extracomment>
        <translation>Das Tempo einer Kugel hat den Zahlenbereich des Verfahrens verlassen.</translation>
    </message>
    <message>
        <source>Small block&apos;s position</source>
        <extracomment>core/blocks</extracomment>
        <translation>Ort des kleinen Klotzes</translation>
    </message>
    <message>
        <source>Big block&apos;s position</source>
        <extracomment>core/blocks</extracomment>
        <translation>Ort des großen Klotzes</translation>
    </message>
    <message>
        <source>Small block&apos;s velocity</source>
        <extracomment>core/blocks</extracomment>
        <translation>Geschwindigkeit des kleinen Klotzes</translation>
    </message>
    <message>
        <source>Big block&apos;s velocity</source>
        <extracomment>core/blocks</extracomment>
        <translation>Geschwindigkeit des großen Klotzes</translation>
    </message>
    <message>
        <source>Small block&apos;s momentum</source>
        <extracomment>core/blocks</extracomment>
        <translation>Impuls des kleinen Klotzes</translation>
    </message>
    <message>
        <source>Big block&apos;s momentum</source>
        <extracomment>core/blocks</extracomment>
        <translation>Impuls des großen Klotzes</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <extracomment>core/blocks</extracomment>
        <translation>Gesamtimpuls</translation>
    </message>
    <message>
        <source>Small block&apos;s kinetic energy</source>
        <extracomment>core/blocks</extracomment>
        <translation>Kinetische Energie des kleinen Klotzes</translation>
    </message>
    <message>
        <source>Big block&apos;s kinetic energy</source>
        <extracomment>core/blocks</extracomment>
        <translation>Kinetische Energie des großen Klotzes</translation>
    </message>
    <message>
        <source>√mass × velocity, small block</source>
        <extracomment>core/blocks</extracomment>
        <translation>√Masse × Geschwindigkeit, kleiner Klotz</translation>
    </message>
    <message>
        <source>√mass × velocity, big block</source>
        <extracomment>core/blocks</extracomment>
        <translation>√Masse × Geschwindigkeit, großer Klotz</translation>
    </message>
    <message>
        <source>√mass × position, small block</source>
        <extracomment>core/blocks</extracomment>
        <translation>√Masse × Ort, kleiner Klotz</translation>
    </message>
    <message>
        <source>√mass × position, big block</source>
        <extracomment>core/blocks</extracomment>
        <translation>√Masse × Ort, großer Klotz</translation>
    </message>
    <message>
        <source>these blocks have no last collision: they go on colliding for all time, ever more gently; give a time to stop at (--until)</source>
        <extracomment>core/blocks</extracomment>
        <translation>diese Klötze haben keinen letzten Stoß: Sie stoßen ewig weiter, immer sanfter; geben Sie eine Endzeit an (--until)</translation>
    </message>
    <message>
        <source>Inelastic collapse: infinitely many collisions fit in before {} s, and leave both blocks at rest against the wall.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Inelastischer Kollaps: Bis {} s geschehen unendlich viele Stöße, danach ruhen beide Klötze an der Wand.</translation>
    </message>
    <message>
        <source>A collision now changes the velocities by less than their last digit, so the same two would repeat for ever. The exact engine has no such limit.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Ein Stoß ändert die Geschwindigkeiten jetzt um weniger als ihre letzte Stelle, dieselben zwei wiederholten sich also ewig. Das Verfahren exact hat diese Grenze nicht.</translation>
    </message>
    <message>
        <source>The collisions went on far past their true number, or past the limit of 10^11. The exact engine has no such limit.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Die Stöße gingen weit über ihre wahre Anzahl oder über die Grenze von 10^11 hinaus. Das Verfahren exact hat diese Grenze nicht.</translation>
    </message>
    <message>
        <source>The next collision is further off than this precision can count. The exact engine has no such limit.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Der nächste Stoß liegt ferner, als diese Genauigkeit zählen kann. Das Verfahren exact hat diese Grenze nicht.</translation>
    </message>
    <message>
        <source>that collision is past the exact engine&apos;s limit: the blocks follow a path so unstable that each collision needs more digits than the one before</source>
        <extracomment>core/blocks/exact</extracomment>
        <translation>dieser Stoß liegt jenseits der Grenze des Verfahrens exact: Die Bahn der Klötze ist so instabil, dass jeder Stoß mehr Stellen braucht als der vorige</translation>
    </message>
    <message>
        <source>by {} s the blocks are outside the range of double precision; the exact engine takes any time</source>
        <extracomment>core/blocks</extracomment>
        <translation>bei {} s haben die Klötze den Bereich der Genauigkeit double verlassen; das Verfahren exact erlaubt jede Zeit</translation>
    </message>
    <message>
        <source>The run reached the limit of 10^9 steps. Choose a longer step.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Der Lauf hat die Grenze von 10^9 Schritten erreicht. Wählen Sie einen längeren Schritt.</translation>
    </message>
    <message>
        <source>The blocks are still not clear of each other, long after the true last collision.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Die Klötze sind lange nach dem wahren letzten Stoß noch nicht getrennt.</translation>
    </message>
    <message>
        <source>A position overflowed this precision. Choose a shorter step.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Ein Ort ist in dieser Genauigkeit übergelaufen. Wählen Sie einen kürzeren Schritt.</translation>
    </message>
    <message>
        <source>A step now moves the blocks by less than their positions&apos; last digit, so they stay where they are.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Ein Schritt bewegt die Klötze jetzt um weniger als die letzte Stelle ihrer Orte, sie bleiben also stehen.</translation>
    </message>
    <message>
        <source>The loop that repeats until nothing bounces never ends: within one step, the blocks bounce again and again.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Die Schleife, die läuft, bis nichts mehr abprallt, endet nie: Innerhalb eines Schritts prallen die Klötze immer wieder ab.</translation>
    </message>
    <message>
        <source>A block passed right through the other or the wall, because the steps could not keep up with the collisions.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Ein Klotz hat den anderen oder die Wand durchdrungen, weil die Schritte mit den Stößen nicht mithielten.</translation>
    </message>
    <message>
        <source>the base must be from 2 to 36, not {}</source>
        <extracomment>core/blocks</extracomment>
        <translation>die Basis muss zwischen 2 und 36 liegen, nicht bei {}</translation>
    </message>
    <message>
        <source>the number of digits must be from 1 to the limit of 100,000, not {}</source>
        <extracomment>core/blocks</extracomment>
        <translation>die Zahl der Stellen muss zwischen 1 und der Grenze von 100&#x202f;000 liegen, nicht bei {}</translation>
    </message>
    <message>
        <source>in base {} the limit of 100,000 decimal digits allows {} digits, not {}</source>
        <extracomment>core/blocks</extracomment>
        <translation>zur Basis {} erlaubt die Grenze von 100&#x202f;000 Dezimalstellen {} Stellen, nicht {}</translation>
    </message>
    <message>
        <source>the small block is inside the wall: small.position is {}, and must be at least 0</source>
        <extracomment>core/blocks</extracomment>
        <translation>der kleine Klotz steckt in der Wand: small.position ist {} und muss mindestens 0 sein</translation>
    </message>
    <message>
        <source>the blocks overlap: big.position is {}, and must be at least {}, where the small block ends</source>
        <extracomment>core/blocks</extracomment>
        <translation>die Klötze überlappen: big.position ist {} und muss mindestens {} sein, wo der kleine Klotz endet</translation>
    </message>
    <message>
        <source>{} is outside the range of {} precision; the exact engine takes any size</source>
        <extracomment>core/blocks</extracomment>
        <translation>{} liegt außerhalb des Bereichs der Genauigkeit {}; das Verfahren exact erlaubt jede Größe</translation>
    </message>
    <message>
        <source>the blocks&apos; energy</source>
        <extracomment>core/blocks</extracomment>
        <translation>die Energie der Klötze</translation>
    </message>
    <message>
        <source>the speed that the small block can reach</source>
        <extracomment>core/blocks</extracomment>
        <translation>das Tempo, das der kleine Klotz erreichen kann,</translation>
    </message>
    <message>
        <source>the length of the track</source>
        <extracomment>core/blocks</extracomment>
        <translation>die Länge der Bahn</translation>
    </message>
    <message>
        <source>the time to the first collision</source>
        <extracomment>core/blocks</extracomment>
        <translation>die Zeit bis zum ersten Stoß</translation>
    </message>
    <message>
        <source>the count of these blocks would have {:.0f} digits, past the limit of 100,000 digits</source>
        <extracomment>core/blocks</extracomment>
        <translation>die Anzahl der Stöße hätte {:.0f} Stellen, mehr als die Grenze von 100&#x202f;000</translation>
    </message>
    <message>
        <source>these blocks collide about {:.0e} times, past the event engine&apos;s limit of 10^11; use the exact engine</source>
        <extracomment>core/blocks</extracomment>
        <translation>diese Klötze stoßen etwa {:.0e} Mal, mehr als die Grenze von 10^11 des Verfahrens event; nehmen Sie das Verfahren exact</translation>
    </message>
    <message>
        <source>the step engine is for balls; blocks take auto, exact, event or naive</source>
        <extracomment>core/blocks</extracomment>
        <translation>das Verfahren step ist für Kugeln; für Klötze gibt es auto, exact, event und naive</translation>
    </message>
    <message>
        <source>{} is not a number</source>
        <extracomment>core/io</extracomment>
        <translation>{} ist keine Zahl</translation>
    </message>
    <message>
        <source>{} is outside the range of a double</source>
        <extracomment>core/io</extracomment>
        <translation>{} liegt außerhalb des Bereichs von double</translation>
    </message>
    <message>
        <source>{} is neither true nor false</source>
        <extracomment>core/io</extracomment>
        <translation>{} ist weder true noch false</translation>
    </message>
    <message>
        <source>{} is no colour like #d55e00</source>
        <extracomment>core/io</extracomment>
        <translation>{} ist keine Farbe wie #d55e00</translation>
    </message>
    <message>
        <source>no row at the top names the columns x and y; the known columns are: {}</source>
        <extracomment>core/io</extracomment>
        <translation>keine Zeile am Anfang nennt die Spalten x und y; bekannte Spalten sind: {}</translation>
    </message>
    <message>
        <source>the table has no rows under its header</source>
        <extracomment>core/io</extracomment>
        <translation>die Tabelle hat keine Zeilen unter der Kopfzeile</translation>
    </message>
    <message>
        <source>row {}: two columns are named {}</source>
        <extracomment>core/io</extracomment>
        <translation>Zeile {}: zwei Spalten heißen {}</translation>
    </message>
    <message>
        <source>, and more</source>
        <extracomment>core/io</extracomment>
        <translation>, und weitere</translation>
    </message>
    <message>
        <source>{}: left out {}; the known columns are: {}</source>
        <extracomment>core/io</extracomment>
        <translation>{}: ausgelassen wurde {}; bekannte Spalten sind: {}</translation>
    </message>
    <message>
        <source>row {}, column {}: {}</source>
        <extracomment>core/io</extracomment>
        <translation>Zeile {}, Spalte {}: {}</translation>
    </message>
    <message>
        <source>the table is past the limit of 1,000,000 balls</source>
        <extracomment>core/io</extracomment>
        <translation>die Tabelle überschreitet die Grenze von 1&#x202f;000&#x202f;000 Kugeln</translation>
    </message>
    <message>
        <source>{} has no heading; decimal commas need semicolons or tabs between the cells</source>
        <extracomment>core/io</extracomment>
        <translation>{} hat keine Überschrift; Dezimalkommas brauchen Semikolons oder Tabulatoren zwischen den Zellen</translation>
    </message>
    <message>
        <source>the cell is empty</source>
        <extracomment>core/io</extracomment>
        <translation>die Zelle ist leer</translation>
    </message>
    <message>
        <source>{} may be a decimal, or thousands; save the table with one decimal mark and no thousands separator</source>
        <extracomment>core/io</extracomment>
        <translation>{} kann eine Dezimalzahl sein oder Tausender meinen; speichern Sie die Tabelle mit nur einem Dezimalzeichen und ohne Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>row {}, column id: {} is row {}&apos;s id too</source>
        <extracomment>core/io</extracomment>
        <translation>Zeile {}, Spalte id: {} ist auch die id von Zeile {}</translation>
    </message>
    <message>
        <source>columns x and y</source>
        <extracomment>core/io</extracomment>
        <translation>Spalten x und y</translation>
    </message>
    <message>
        <source>columns vx and vy</source>
        <extracomment>core/io</extracomment>
        <translation>Spalten vx und vy</translation>
    </message>
    <message>
        <source>column {}</source>
        <extracomment>core/io</extracomment>
        <translation>Spalte {}</translation>
    </message>
    <message>
        <source>{}: row {}, {}: {}</source>
        <extracomment>core/io</extracomment>
        <translation>{}: Zeile {}, {}: {}</translation>
    </message>
    <message>
        <source>{}: balls cannot go into a scene of blocks</source>
        <extracomment>core/io</extracomment>
        <translation>{}: Kugeln passen nicht in eine Szene mit Klötzen</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <extracomment>core/io</extracomment>
        <translation>{}: {}</translation>
    </message>
    <message>
        <source>the file would pass the limit of 10^8 (100,000,000) CSV rows; {}</source>
        <extracomment>core/io</extracomment>
        <translation>die Datei überschritte die Grenze von 10^8 (100&#x202f;000&#x202f;000) CSV-Zeilen; {}</translation>
    </message>
    <message>
        <source>row {}, column {}: a quote opens and never closes</source>
        <extracomment>core/io</extracomment>
        <translation>Zeile {}, Spalte {}: ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>choose some of them with --range FIRST:LAST</source>
        <extracomment>core/io</extracomment>
        <translation>wählen Sie einige mit --range FIRST:LAST</translation>
    </message>
    <message>
        <source>rows are counted from 1, and the last is not before the first</source>
        <extracomment>core/io</extracomment>
        <translation>Zeilen zählen ab 1, und die letzte liegt nicht vor der ersten</translation>
    </message>
    <message>
        <source>those rows of the collapse are past the event engine&apos;s limit of 10^11 collisions; use the exact engine</source>
        <extracomment>core/io</extracomment>
        <translation>diese Zeilen des Kollapses liegen jenseits der Grenze von 10^11 Stößen des Verfahrens event; nehmen Sie das Verfahren exact</translation>
    </message>
    <message>
        <source>at its steady rate the run has {:.2g} collisions, past the limit of 10^8 CSV rows; {}</source>
        <extracomment>core/io</extracomment>
        <translation>bei gleichbleibender Rate hat der Lauf {:.2g} Stöße, mehr als die Grenze von 10^8 CSV-Zeilen; {}</translation>
    </message>
    <message>
        <source>the run collapses, so its collisions are endless and no file can hold their rows; {}</source>
        <extracomment>core/io</extracomment>
        <translation>der Lauf kollabiert, seine Stöße sind also endlos und passen in keine Datei; {}</translation>
    </message>
    <message>
        <source>{} sets nothing: write KEY=VALUE, like big.mass=100^5</source>
        <extracomment>core/io</extracomment>
        <translation>{} setzt nichts: Schreiben Sie SCHLÜSSEL=WERT, etwa big.mass=100^5</translation>
    </message>
    <message>
        <source>experiment is {}, and must be &quot;blocks&quot; or &quot;balls&quot;</source>
        <extracomment>core/io</extracomment>
        <translation>experiment ist {} und muss &quot;blocks&quot; oder &quot;balls&quot; sein</translation>
    </message>
    <message>
        <source>not text</source>
        <extracomment>core/io</extracomment>
        <translation>kein Text</translation>
    </message>
    <message>
        <source>the scene has format {}, which is newer than this program&apos;s format {}; open it with a newer Carom</source>
        <extracomment>core/io</extracomment>
        <translation>die Szene hat das Format {}, das neuer ist als das Format {} dieses Programms; öffnen Sie sie mit einem neueren Carom</translation>
    </message>
    <message>
        <source>format is {}, and must be a whole number from 1 to {}</source>
        <extracomment>core/io</extracomment>
        <translation>format ist {} und muss eine ganze Zahl von 1 bis {} sein</translation>
    </message>
    <message>
        <source>the scene needs experiment = &quot;blocks&quot; or &quot;balls&quot;, above any table</source>
        <extracomment>core/io</extracomment>
        <translation>die Szene braucht experiment = &quot;blocks&quot; oder &quot;balls&quot; vor allen Tabellen</translation>
    </message>
    <message>
        <source>unknown key {}; the nearest known key is &quot;{}{}&quot;</source>
        <extracomment>core/io</extracomment>
        <translation>unbekannter Schlüssel {}; am nächsten liegt &quot;{}{}&quot;</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <extracomment>core/io</extracomment>
        <translation>{} oder {}</translation>
    </message>
    <message>
        <source>unknown key &quot;{0}{1}&quot;; &quot;{1}&quot; belongs under {2}</source>
        <extracomment>core/io</extracomment>
        <translation>unbekannter Schlüssel &quot;{0}{1}&quot;; &quot;{1}&quot; gehört unter {2}</translation>
    </message>
    <message>
        <source>{0} is one table: write [{0}]</source>
        <extracomment>core/io</extracomment>
        <translation>{0} ist eine einzelne Tabelle: Schreiben Sie [{0}]</translation>
    </message>
    <message>
        <source>{0} is a list: write [[{0}]] above each</source>
        <extracomment>core/io</extracomment>
        <translation>{0} ist eine Liste: Schreiben Sie [[{0}]] über jeden Eintrag</translation>
    </message>
    <message>
        <source>the scene is past the limit of {}</source>
        <extracomment>core/io</extracomment>
        <translation>die Szene überschreitet die Grenze ({})</translation>
    </message>
    <message>
        <source>1,000,000</source>
        <extracomment>core/io</extracomment>
        <translation>1&#x202f;000&#x202f;000</translation>
    </message>
    <message>
        <source>{} is missing{}</source>
        <extracomment>core/io</extracomment>
        <translation>{} fehlt{}</translation>
    </message>
    <message>
        <source>; give it, or {}</source>
        <extracomment>core/io</extracomment>
        <translation>; geben Sie dies an oder {}</translation>
    </message>
    <message>
        <source>unknown key &quot;{0}.{1}&quot;; &quot;{1}&quot; belongs at the top of the file, above any table</source>
        <extracomment>core/io</extracomment>
        <translation>unbekannter Schlüssel &quot;{0}.{1}&quot;; &quot;{1}&quot; gehört an den Anfang der Datei, vor alle Tabellen</translation>
    </message>
    <message>
        <source>{} and {} exclude each other: give one of them</source>
        <extracomment>core/io</extracomment>
        <translation>{} und {} schließen sich aus: Geben Sie eines davon an</translation>
    </message>
    <message>
        <source>{} was already given on line {}</source>
        <extracomment>core/io</extracomment>
        <translation>{} wurde schon in Zeile {} angegeben</translation>
    </message>
    <message>
        <source>{} is past the limit of 256 MB for a scene file</source>
        <extracomment>core/io</extracomment>
        <translation>{} überschreitet die Grenze von 256 MB für eine Szenendatei</translation>
    </message>
    <message>
        <source>the scene would not open again: it</source>
        <extracomment>core/io</extracomment>
        <translation>die Szene ließe sich nicht wieder öffnen: Sie</translation>
    </message>
    <message>
        <source>a line ends in CR alone; save the file with LF or CRLF line ends</source>
        <extracomment>core/io</extracomment>
        <translation>eine Zeile endet nur mit CR; speichern Sie die Datei mit LF oder CRLF als Zeilenende</translation>
    </message>
    <message>
        <source>a colon stands outside quotes; write key = value, and put text in quotes</source>
        <extracomment>core/io</extracomment>
        <translation>ein Doppelpunkt steht außerhalb von Anführungszeichen; schreiben Sie Schlüssel = Wert und Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a dash follows a digit; put text in quotes</source>
        <extracomment>core/io</extracomment>
        <translation>auf eine Ziffer folgt ein Strich; setzen Sie Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a key or a number has too many dots</source>
        <extracomment>core/io</extracomment>
        <translation>ein Schlüssel oder eine Zahl hat zu viele Punkte</translation>
    </message>
    <message>
        <source>brackets are nested too deeply</source>
        <extracomment>core/io</extracomment>
        <translation>Klammern sind zu tief verschachtelt</translation>
    </message>
    <message>
        <source>a closing bracket does not match an opening one</source>
        <extracomment>core/io</extracomment>
        <translation>eine schließende Klammer passt zu keiner öffnenden</translation>
    </message>
    <message>
        <source>one table holds more than 100,000 values; write a long list as one [[ball]] or [[wall]] table for each entry</source>
        <extracomment>core/io</extracomment>
        <translation>eine Tabelle enthält über 100&#x202f;000 Werte; schreiben Sie eine lange Liste als eine Tabelle [[ball]] oder [[wall]] je Eintrag</translation>
    </message>
    <message>
        <source>only plain ASCII may stand outside quotes and comments; look for a curly quote, a dash or a no-break space, and save the file as UTF-8</source>
        <extracomment>core/io</extracomment>
        <translation>außerhalb von Anführungszeichen und Kommentaren ist nur ASCII erlaubt; suchen Sie nach typografischen Anführungszeichen, Gedankenstrichen oder geschützten Leerzeichen und speichern Sie als UTF-8</translation>
    </message>
    <message>
        <source>a backslash within quotes must be written twice</source>
        <extracomment>core/io</extracomment>
        <translation>ein Backslash in Anführungszeichen muss verdoppelt werden</translation>
    </message>
    <message>
        <source>a table&apos;s name must follow the bracket, as in [box] or [[ball]]</source>
        <extracomment>core/io</extracomment>
        <translation>auf die Klammer muss ein Tabellenname folgen, wie in [box] oder [[ball]]</translation>
    </message>
    <message>
        <source>the scene is past the limit of 1,000,000 balls</source>
        <extracomment>core/io</extracomment>
        <translation>die Szene überschreitet die Grenze von 1&#x202f;000&#x202f;000 Kugeln</translation>
    </message>
    <message>
        <source>a quote stands within a value; put the whole text in quotes</source>
        <extracomment>core/io</extracomment>
        <translation>ein Anführungszeichen steht mitten in einem Wert; setzen Sie den ganzen Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>put a fraction or a power in quotes, like &quot;1/60&quot; or &quot;100^50&quot;</source>
        <extracomment>core/io</extracomment>
        <translation>setzen Sie Brüche und Potenzen in Anführungszeichen, wie &quot;1/60&quot; oder &quot;100^50&quot;</translation>
    </message>
    <message>
        <source>write a decimal point, not a comma, with no thousands separators, and put a pair in brackets: [1.5, 2]</source>
        <extracomment>core/io</extracomment>
        <translation>schreiben Sie einen Dezimalpunkt statt eines Kommas, keine Tausendertrennzeichen, und ein Paar in Klammern: [1.5, 2]</translation>
    </message>
    <message>
        <source>put text, and a number that TOML cannot hold, in quotes ({})</source>
        <extracomment>core/io</extracomment>
        <translation>setzen Sie Text und Zahlen, die TOML nicht fasst, in Anführungszeichen ({})</translation>
    </message>
    <message>
        <source>names in quotes are needed, like [&quot;phase&quot;, &quot;energy&quot;]</source>
        <extracomment>core/io</extracomment>
        <translation>hier sind Namen in Anführungszeichen nötig, wie [&quot;phase&quot;, &quot;energy&quot;]</translation>
    </message>
    <message>
        <source>the text near here is not UTF-8; save the file as UTF-8</source>
        <extracomment>core/io</extracomment>
        <translation>der Text an dieser Stelle ist kein UTF-8; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>cannot read {}: {}</source>
        <extracomment>core/io</extracomment>
        <translation>{} lässt sich nicht lesen: {}</translation>
    </message>
    <message>
        <source>a number is needed here</source>
        <extracomment>core/io</extracomment>
        <translation>hier ist eine Zahl nötig</translation>
    </message>
    <message>
        <source>two numbers are needed, like [1.5, 2], not {}; write a decimal point, not a comma</source>
        <extracomment>core/io</extracomment>
        <translation>zwei Zahlen sind nötig, wie [1.5, 2], nicht {}; schreiben Sie einen Dezimalpunkt statt eines Kommas</translation>
    </message>
    <message>
        <source>two numbers are needed, like [1.5, 2]</source>
        <extracomment>core/io</extracomment>
        <translation>zwei Zahlen sind nötig, wie [1.5, 2]</translation>
    </message>
    <message>
        <source>true or false is needed here</source>
        <extracomment>core/io</extracomment>
        <translation>hier ist true oder false nötig</translation>
    </message>
    <message>
        <source>two corners are needed, like [[0, 0], [5, 10]]</source>
        <extracomment>core/io</extracomment>
        <translation>zwei Ecken sind nötig, wie [[0, 0], [5, 10]]</translation>
    </message>
    <message>
        <source>text in quotes is needed here</source>
        <extracomment>core/io</extracomment>
        <translation>hier ist Text in Anführungszeichen nötig</translation>
    </message>
    <message>
        <source>a trajectory is of balls; --samples has the blocks&apos; positions</source>
        <extracomment>core/io</extracomment>
        <translation>Trajektorien gibt es für Kugeln; die Orte der Klötze liefert --samples</translation>
    </message>
    <message>
        <source>{} frames of {} balls are past the limit of 10^8 rows; choose a longer time between them</source>
        <extracomment>core/io</extracomment>
        <translation>{} Bilder mit {} Kugeln überschreiten die Grenze von 10^8 Zeilen; wählen Sie einen längeren Abstand</translation>
    </message>
    <message>
        <source>Pressure</source>
        <extracomment>core/measure</extracomment>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Recent temperature</source>
        <extracomment>core/measure</extracomment>
        <translation>Aktuelle Temperatur</translation>
    </message>
    <message>
        <source>Recent pressure</source>
        <extracomment>core/measure</extracomment>
        <translation>Aktueller Druck</translation>
    </message>
    <message>
        <source>Collision rate</source>
        <extracomment>core/measure</extracomment>
        <translation>Stoßrate</translation>
    </message>
    <message>
        <source>Area fraction</source>
        <extracomment>core/measure</extracomment>
        <translation>Flächenanteil</translation>
    </message>
    <message>
        <source>The run ended during the warm-up, so it has no averages.</source>
        <extracomment>core/measure</extracomment>
        <translation>Der Lauf endete in der Einlaufzeit und hat daher keine Mittelwerte.</translation>
    </message>
    <message>
        <source>The run is too short for error bars, as its averages still drift. Run for longer, or leave out a warm-up.</source>
        <extracomment>core/measure</extracomment>
        <translation>Der Lauf ist zu kurz für Fehlerbalken, da seine Mittelwerte noch driften. Rechnen Sie länger oder lassen Sie eine Einlaufzeit aus.</translation>
    </message>
    <message>
        <source>The run is too short for error bars.</source>
        <extracomment>core/measure</extracomment>
        <translation>Der Lauf ist zu kurz für Fehlerbalken.</translation>
    </message>
    <message>
        <source>Lag</source>
        <extracomment>core/measure</extracomment>
        <translation>Zeitabstand</translation>
    </message>
    <message>
        <source>Mean squared displacement</source>
        <extracomment>core/measure</extracomment>
        <translation>Mittlere quadratische Verschiebung</translation>
    </message>
    <message>
        <source>There is no diffusion constant: no ball moved, or the run is too short.</source>
        <extracomment>core/measure</extracomment>
        <translation>Es gibt keine Diffusionskonstante: Keine Kugel bewegte sich, oder der Lauf ist zu kurz.</translation>
    </message>
    <message>
        <source>There is no diffusion constant: the mean squared displacement grows as the lag to the power {:.2f}, not 1. {}</source>
        <extracomment>core/measure</extracomment>
        <translation>Es gibt keine Diffusionskonstante: Die mittlere quadratische Verschiebung wächst mit dem Zeitabstand hoch {:.2f}, nicht 1. {}</translation>
    </message>
    <message>
        <source>Run for longer, and without an overall motion.</source>
        <extracomment>core/measure</extracomment>
        <translation>Rechnen Sie länger und ohne gemeinsame Bewegung.</translation>
    </message>
    <message>
        <source>Something confines the balls: wrap the edges, or choose a shorter window.</source>
        <extracomment>core/measure</extracomment>
        <translation>Etwas sperrt die Kugeln ein: Wählen Sie periodische Ränder oder ein kürzeres Zeitfenster.</translation>
    </message>
    <message>
        <source>Slope 4 D</source>
        <extracomment>core/measure</extracomment>
        <translation>Steigung 4 D</translation>
    </message>
    <message>
        <source>Probability density</source>
        <extracomment>core/measure</extracomment>
        <translation>Wahrscheinlichkeitsdichte</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>core/measure</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>There are no speeds: no ball moved.</source>
        <extracomment>core/measure</extracomment>
        <translation>Es gibt keine Geschwindigkeiten: Keine Kugel bewegte sich.</translation>
    </message>
    <message>
        <source>Free path</source>
        <extracomment>core/measure</extracomment>
        <translation>Freie Weglänge</translation>
    </message>
    <message>
        <source>There are no free paths: no ball collided twice.</source>
        <extracomment>core/measure</extracomment>
        <translation>Es gibt keine freien Weglängen: Keine Kugel stieß zweimal.</translation>
    </message>
    <message>
        <source>Exponential, with Enskog&apos;s mean</source>
        <extracomment>core/measure</extracomment>
        <translation>Exponentiell, Mittel nach Enskog</translation>
    </message>
    <message>
        <source>{}, error</source>
        <extracomment>core/measure</extracomment>
        <translation>{}, Fehler</translation>
    </message>
    <message>
        <source>{}, theory</source>
        <extracomment>core/measure</extracomment>
        <translation>{}, Theorie</translation>
    </message>
    <message>
        <source>there is no ball {} to follow: the scene has {}, and they are counted from 0</source>
        <extracomment>core/measure</extracomment>
        <translation>es gibt keine Kugel {} zum Verfolgen: Die Szene hat {}, gezählt ab 0</translation>
    </message>
    <message>
        <source>Ball&apos;s highest y</source>
        <extracomment>core/measure</extracomment>
        <translation>Größtes y der Kugel</translation>
    </message>
    <message>
        <source>Temperature of {}</source>
        <extracomment>core/measure</extracomment>
        <translation>Temperatur: {}</translation>
    </message>
    <message>
        <source>Only the first {} groups have a temperature.</source>
        <extracomment>core/measure</extracomment>
        <translation>Nur die ersten {} Gruppen haben eine Temperatur.</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>core/measure</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>pressures needs a box whose edges are not open</source>
        <extracomment>core/measure</extracomment>
        <translation>der Druck je Seite braucht einen Kasten, dessen Ränder nicht offen sind</translation>
    </message>
    <message>
        <source>Diffusion constant</source>
        <extracomment>core/measure</extracomment>
        <translation>Diffusionskonstante</translation>
    </message>
    <message>
        <source>Pair distribution g(r)</source>
        <extracomment>core/measure</extracomment>
        <translation>Paarverteilung g(r)</translation>
    </message>
    <message>
        <source>g at contact</source>
        <extracomment>core/measure</extracomment>
        <translation>g bei Kontakt</translation>
    </message>
    <message>
        <source>Density along x</source>
        <extracomment>core/measure</extracomment>
        <translation>Dichte entlang x</translation>
    </message>
    <message>
        <source>Temperature along x</source>
        <extracomment>core/measure</extracomment>
        <translation>Temperatur entlang x</translation>
    </message>
    <message>
        <source>Density along y</source>
        <extracomment>core/measure</extracomment>
        <translation>Dichte entlang y</translation>
    </message>
    <message>
        <source>Temperature along y</source>
        <extracomment>core/measure</extracomment>
        <translation>Temperatur entlang y</translation>
    </message>
    <message>
        <source>Speeds</source>
        <extracomment>core/measure</extracomment>
        <translation>Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Free paths</source>
        <extracomment>core/measure</extracomment>
        <translation>Freie Weglängen</translation>
    </message>
    <message>
        <source>Mean free path</source>
        <extracomment>core/measure</extracomment>
        <translation>Mittlere freie Weglänge</translation>
    </message>
    <message>
        <source>Pressure on each side</source>
        <extracomment>core/measure</extracomment>
        <translation>Druck auf jede Seite</translation>
    </message>
    <message>
        <source>Temperature of each group</source>
        <extracomment>core/measure</extracomment>
        <translation>Temperatur jeder Gruppe</translation>
    </message>
    <message>
        <source>there is no measurement {}; choose one of: {}</source>
        <extracomment>core/measure</extracomment>
        <translation>die Messung {} gibt es nicht; zur Wahl stehen: {}</translation>
    </message>
    <message>
        <source>pairs needs two or more moving balls</source>
        <extracomment>core/measure</extracomment>
        <translation>die Paarverteilung braucht mindestens zwei bewegliche Kugeln</translation>
    </message>
    <message>
        <source>pairs needs a box that is at least three diameters across</source>
        <extracomment>core/measure</extracomment>
        <translation>die Paarverteilung braucht einen Kasten von mindestens drei Durchmessern</translation>
    </message>
    <message>
        <source>Distance between centres</source>
        <extracomment>core/measure</extracomment>
        <translation>Abstand der Mittelpunkte</translation>
    </message>
    <message>
        <source>Ideal gas</source>
        <extracomment>core/measure</extracomment>
        <translation>Ideales Gas</translation>
    </message>
    <message>
        <source>g(r) compares with an ideal gas that has the whole box to itself.</source>
        <extracomment>core/measure</extracomment>
        <translation>g(r) vergleicht mit einem idealen Gas, das den ganzen Kasten für sich hat.</translation>
    </message>
    <message>
        <source>Kolafa and Rottner</source>
        <extracomment>core/measure</extracomment>
        <translation>Kolafa und Rottner</translation>
    </message>
    <message>
        <source>pairs is past its limit of 2,000 neighbours for each ball, within {:.3g} m; make the radii more alike</source>
        <extracomment>core/measure</extracomment>
        <translation>die Paarverteilung überschreitet ihre Grenze von 2000 Nachbarn je Kugel im Umkreis von {:.3g} m; gleichen Sie die Radien an</translation>
    </message>
    <message>
        <source>pairs needs a density, so the box&apos;s edges must not be open</source>
        <extracomment>core/measure</extracomment>
        <translation>die Paarverteilung braucht eine Dichte, die Ränder des Kastens dürfen also nicht offen sein</translation>
    </message>
    <message>
        <source>Density</source>
        <extracomment>core/measure</extracomment>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>The profile leaves out the balls that were outside the box.</source>
        <extracomment>core/measure</extracomment>
        <translation>Das Profil lässt die Kugeln außerhalb des Kastens aus.</translation>
    </message>
    <message>
        <source>Mean</source>
        <extracomment>core/measure</extracomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Pressure, left</source>
        <extracomment>core/measure</extracomment>
        <translation>Druck, links</translation>
    </message>
    <message>
        <source>Pressure, right</source>
        <extracomment>core/measure</extracomment>
        <translation>Druck, rechts</translation>
    </message>
    <message>
        <source>Pressure, bottom</source>
        <extracomment>core/measure</extracomment>
        <translation>Druck, unten</translation>
    </message>
    <message>
        <source>Pressure, top</source>
        <extracomment>core/measure</extracomment>
        <translation>Druck, oben</translation>
    </message>
    <message>
        <source>the warm-up is {} s, and must be 0 or more and end before the run does, at {} s</source>
        <extracomment>core/measure</extracomment>
        <translation>die Einlaufzeit ist {} s; sie muss mindestens 0 sein und vor dem Lauf enden, der bei {} s endet</translation>
    </message>
    <message>
        <source>the window is {} s, and must be above 0 and at most the {:g} s that are measured</source>
        <extracomment>core/measure</extracomment>
        <translation>das Zeitfenster ist {} s; es muss über 0 liegen und darf die gemessenen {:g} s nicht übersteigen</translation>
    </message>
    <message>
        <source>{:g} s in windows of {} s is past the limit of 1,000 windows in a table; choose a longer window</source>
        <extracomment>core/measure</extracomment>
        <translation>{:g} s in Fenstern von {} s überschreiten die Grenze von 1000 Fenstern je Tabelle; wählen Sie ein längeres Zeitfenster</translation>
    </message>
    <message>
        <source>Collisions</source>
        <extracomment>core/model</extracomment>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <extracomment>core/model</extracomment>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <extracomment>core/model</extracomment>
        <translation>Potentielle Energie</translation>
    </message>
    <message>
        <source>Energy lost</source>
        <extracomment>core/model</extracomment>
        <translation>Energieverlust</translation>
    </message>
    <message>
        <source>Energy drift</source>
        <extracomment>core/model</extracomment>
        <translation>Energiedrift</translation>
    </message>
    <message>
        <source>{} divides by zero</source>
        <extracomment>core/model</extracomment>
        <translation>{} teilt durch null</translation>
    </message>
    <message>
        <source>{} is undefined</source>
        <extracomment>core/model</extracomment>
        <translation>{} ist nicht definiert</translation>
    </message>
    <message>
        <source>write one like 0.5, 1e12, 1/60 or 100^50</source>
        <extracomment>core/model</extracomment>
        <translation>schreiben Sie etwa 0.5, 1e12, 1/60 oder 100^50</translation>
    </message>
    <message>
        <source>write a decimal point, not a comma, and no thousands separators</source>
        <extracomment>core/model</extracomment>
        <translation>schreiben Sie einen Dezimalpunkt statt eines Kommas und keine Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>a power of a power is not allowed; exponents stay within ±200,000</source>
        <extracomment>core/model</extracomment>
        <translation>eine Potenz einer Potenz ist nicht erlaubt; Exponenten bleiben innerhalb von ±200&#x202f;000</translation>
    </message>
    <message>
        <source>{} is not a number: {}</source>
        <extracomment>core/model</extracomment>
        <translation>{} ist keine Zahl: {}</translation>
    </message>
    <message>
        <source>{} is past the limit of 100,000 digits of π, which keeps a number&apos;s exponent and length within ±200,000</source>
        <extracomment>core/model</extracomment>
        <translation>{} überschreitet die Grenze von 100&#x202f;000 Stellen von π, die Exponent und Länge einer Zahl auf ±200&#x202f;000 beschränkt</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <extracomment>core/model</extracomment>
        <translation>muss größer als 0 sein</translation>
    </message>
    <message>
        <source>must be from {} to {}</source>
        <extracomment>core/model</extracomment>
        <translation>muss zwischen {} und {} liegen</translation>
    </message>
    <message>
        <source>must be at least {}</source>
        <extracomment>core/model</extracomment>
        <translation>muss mindestens {} sein</translation>
    </message>
    <message>
        <source>must be at most {}</source>
        <extracomment>core/model</extracomment>
        <translation>darf höchstens {} sein</translation>
    </message>
    <message>
        <source>must not be smaller than {}</source>
        <extracomment>core/model</extracomment>
        <translation>darf nicht kleiner als {} sein</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <extracomment>core/model</extracomment>
        <translation>muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>too slow to compare: stopped at {} s, after {} collisions</source>
        <extracomment>core/run</extracomment>
        <translation>zu langsam für den Vergleich: bei {} s nach {} Stößen angehalten</translation>
    </message>
    <message>
        <source>a piston&apos;s jump to a typed position</source>
        <extracomment>core/run</extracomment>
        <translation>der Sprung eines Kolbens an einen eingetippten Ort</translation>
    </message>
    <message>
        <source>the end of flocking</source>
        <extracomment>core/run</extracomment>
        <translation>das Ende des Schwärmens</translation>
    </message>
    <message>
        <source>what was added</source>
        <extracomment>core/run</extracomment>
        <translation>was hinzukam</translation>
    </message>
    <message>
        <source>the erasing</source>
        <extracomment>core/run</extracomment>
        <translation>das Löschen</translation>
    </message>
    <message>
        <source>the changes to what was added or is part of a fill</source>
        <extracomment>core/run</extracomment>
        <translation>die Änderungen an Hinzugefügtem oder an Teilen einer Füllung</translation>
    </message>
    <message>
        <source>the change of {}</source>
        <extracomment>core/run</extracomment>
        <translation>die Änderung von {}</translation>
    </message>
    <message>
        <source>{} (no room at the start)</source>
        <extracomment>core/run</extracomment>
        <translation>{} (kein Platz am Anfang)</translation>
    </message>
    <message>
        <source>{} (outside the box)</source>
        <extracomment>core/run</extracomment>
        <translation>{} (außerhalb des Kastens)</translation>
    </message>
    <message>
        <source>the changes to {} (set anew)</source>
        <extracomment>core/run</extracomment>
        <translation>die Änderungen für {} (neu gesetzt)</translation>
    </message>
    <message>
        <source>the moves and throws of {}</source>
        <extracomment>core/run</extracomment>
        <translation>das Verschieben und Werfen ({})</translation>
    </message>
    <message>
        <source>the moves of {}</source>
        <extracomment>core/run</extracomment>
        <translation>das Verschieben ({})</translation>
    </message>
    <message>
        <source>{} (no fit at the start)</source>
        <extracomment>core/run</extracomment>
        <translation>{} (unpassend am Anfang)</translation>
    </message>
    <message>
        <source>the exact place of {} (taken at the start)</source>
        <extracomment>core/run</extracomment>
        <translation>der genaue Ort für {} (am Anfang besetzt)</translation>
    </message>
    <message>
        <source>the forces ({})</source>
        <extracomment>core/run</extracomment>
        <translation>die Kräfte ({})</translation>
    </message>
    <message>
        <source>what was built during the run ({})</source>
        <extracomment>core/run</extracomment>
        <translation>was während des Laufs gebaut wurde ({})</translation>
    </message>
    <message>
        <source>the time between samples is {} s, and must be above 0</source>
        <extracomment>core/run</extracomment>
        <translation>der Abstand der Messpunkte ist {} s und muss größer als 0 sein</translation>
    </message>
    <message>
        <source>a sample every {} s for {} s is past the limit of 10^8 (100,000,000) CSV rows; choose a larger --every</source>
        <extracomment>core/run</extracomment>
        <translation>ein Messpunkt alle {} s über {} s überschreitet die Grenze von 10^8 (100&#x202f;000&#x202f;000) CSV-Zeilen; wählen Sie einen größeren Abstand (--every)</translation>
    </message>
    <message>
        <source>{} s would take {} steps, past the limit of 10^9 in one run; {}</source>
        <extracomment>core/run</extracomment>
        <translation>{} s bräuchten {} Schritte, mehr als die Grenze von 10^9 je Lauf; {}</translation>
    </message>
    <message>
        <source>choose a larger {}, an earlier end, or the event engine, which takes no steps</source>
        <extracomment>core/run</extracomment>
        <translation>vergrößern Sie {}, wählen Sie ein früheres Ende oder das Verfahren event, das keine Schritte macht</translation>
    </message>
    <message>
        <source>choose a larger {} or an earlier end</source>
        <extracomment>core/run</extracomment>
        <translation>vergrößern Sie {} oder wählen Sie ein früheres Ende</translation>
    </message>
    <message>
        <source>the end time is {} s, and must be 0 or more</source>
        <extracomment>core/run</extracomment>
        <translation>die Endzeit ist {} s und muss mindestens 0 sein</translation>
    </message>
    <message>
        <source>the end time {} s is outside the range of a {}</source>
        <extracomment>core/run</extracomment>
        <translation>die Endzeit {} s liegt außerhalb des Bereichs von {}</translation>
    </message>
    <message>
        <source>the end time {} s is past the limit of 10^18 s for balls</source>
        <extracomment>core/run</extracomment>
        <translation>die Endzeit {} s überschreitet die Grenze von 10^18 s für Kugeln</translation>
    </message>
    <message>
        <source>the collision to stop at is {}, but they are counted from 1</source>
        <extracomment>core/run</extracomment>
        <translation>angehalten werden soll bei Stoß {}, aber Stöße zählen ab 1</translation>
    </message>
    <message>
        <source>a followed ball, a warm-up, a window and measurements are for balls, and this is a scene of blocks</source>
        <extracomment>core/run</extracomment>
        <translation>verfolgte Kugel, Einlaufzeit, Zeitfenster und Messungen gibt es für Kugeln, und dies ist eine Szene mit Klötzen</translation>
    </message>
    <message>
        <source>The errors are unknown: the most accurate run met a limit on its work.</source>
        <extracomment>core/run</extracomment>
        <translation>Die Fehler sind unbekannt: Der genaueste Lauf stieß an eine Rechengrenze.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <extracomment>core/run</extracomment>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Engine</source>
        <extracomment>core/run</extracomment>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Outcome</source>
        <extracomment>core/run</extracomment>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Certified</source>
        <extracomment>core/run</extracomment>
        <translation>Bewiesen</translation>
    </message>
    <message>
        <source>Initial energy</source>
        <extracomment>core/run</extracomment>
        <translation>Anfangsenergie</translation>
    </message>
    <message>
        <source>Final energy</source>
        <extracomment>core/run</extracomment>
        <translation>Endenergie</translation>
    </message>
    <message>
        <source>Count error</source>
        <extracomment>core/run</extracomment>
        <translation>Zählfehler</translation>
    </message>
    <message>
        <source>Position error</source>
        <extracomment>core/run</extracomment>
        <translation>Ortsfehler</translation>
    </message>
    <message>
        <source>Velocity error</source>
        <extracomment>core/run</extracomment>
        <translation>Geschw.-Fehler</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>core/run</extracomment>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Run time</source>
        <extracomment>core/run</extracomment>
        <translation>Rechenzeit</translation>
    </message>
    <message>
        <source>Time in full</source>
        <extracomment>core/run</extracomment>
        <translation>Zeit, alle Stellen</translation>
    </message>
    <message>
        <source>Initial energy in full</source>
        <extracomment>core/run</extracomment>
        <translation>Anfangsenergie, alle Stellen</translation>
    </message>
    <message>
        <source>Final energy in full</source>
        <extracomment>core/run</extracomment>
        <translation>Endenergie, alle Stellen</translation>
    </message>
    <message>
        <source>Energy lost in full</source>
        <extracomment>core/run</extracomment>
        <translation>Energieverlust, alle Stellen</translation>
    </message>
    <message>
        <source>Explanation</source>
        <extracomment>core/run</extracomment>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Time in steps</source>
        <extracomment>core/run</extracomment>
        <translation>Zeit in Schritten</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>core/run</extracomment>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>{} is varied twice</source>
        <extracomment>core/run</extracomment>
        <translation>{} wird zweimal variiert</translation>
    </message>
    <message>
        <source>the sweep has {} rows, past the limit of 10^8 CSV rows</source>
        <extracomment>core/run</extracomment>
        <translation>die Messreihe hat {} Zeilen, mehr als die Grenze von 10^8 CSV-Zeilen</translation>
    </message>
    <message>
        <source>has three dots; write a range like 1..67</source>
        <extracomment>core/run</extracomment>
        <translation>hat drei Punkte; schreiben Sie einen Bereich wie 1..67</translation>
    </message>
    <message>
        <source>has a step of 0</source>
        <extracomment>core/run</extracomment>
        <translation>hat die Schrittweite 0</translation>
    </message>
    <message>
        <source>needs a whole number of points, 2 or more</source>
        <extracomment>core/run</extracomment>
        <translation>braucht eine ganze Zahl von Punkten, mindestens 2</translation>
    </message>
    <message>
        <source>is logarithmic, so its ends must have one sign and not be 0</source>
        <extracomment>core/run</extracomment>
        <translation>ist logarithmisch, seine Enden brauchen also dasselbe Vorzeichen und dürfen nicht 0 sein</translation>
    </message>
    <message>
        <source>is past the limit of 1,000,000 values in a list</source>
        <extracomment>core/run</extracomment>
        <translation>überschreitet die Grenze von 1&#x202f;000&#x202f;000 Werten je Liste</translation>
    </message>
    <message>
        <source>is past the limit of 10^8 digits in a list</source>
        <extracomment>core/run</extracomment>
        <translation>überschreitet die Grenze von 10^8 Ziffern je Liste</translation>
    </message>
    <message>
        <source>the range {} {}</source>
        <extracomment>core/run</extracomment>
        <translation>der Bereich {} {}</translation>
    </message>
    <message>
        <source>the list {} has an empty value; write one like 1,100,1e4 or 1..67 or 0.5..1:0.05 or 1e-4..1e-1:log13</source>
        <extracomment>core/run</extracomment>
        <translation>die Liste {} hat einen leeren Wert; schreiben Sie etwa 1,100,1e4 oder 1..67 oder 0.5..1:0.05 oder 1e-4..1e-1:log13</translation>
    </message>
    <message>
        <source>event finds every collision&apos;s exact time. step handles piles, drag and flocks. auto changes between the two as needed. naive moves by fixed steps, as tutorials do.</source>
        <extracomment>core/scene</extracomment>
        <translation>event findet die genaue Zeit jedes Stoßes. step beherrscht Haufen, Luftwiderstand und Schwärme. auto wechselt nach Bedarf zwischen beiden. naive rechnet in festen Schritten, wie in Tutorials.</translation>
    </message>
    <message>
        <source>Allow overlap</source>
        <extracomment>core/scene</extracomment>
        <translation>Überlappung erlauben</translation>
    </message>
    <message>
        <source>Accept balls that start overlapping, as in a saved pile.</source>
        <extracomment>core/scene</extracomment>
        <translation>Erlaubt Kugeln, die anfangs überlappen, wie in einem gespeicherten Haufen.</translation>
    </message>
    <message>
        <source>Box</source>
        <extracomment>core/scene</extracomment>
        <translation>Kasten</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>core/scene</extracomment>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The box starts at x = 0.</source>
        <extracomment>core/scene</extracomment>
        <translation>Der Kasten beginnt bei x = 0.</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>core/scene</extracomment>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The box starts at y = 0, and y points up.</source>
        <extracomment>core/scene</extracomment>
        <translation>Der Kasten beginnt bei y = 0, und y zeigt nach oben.</translation>
    </message>
    <message>
        <source>Edges</source>
        <extracomment>core/scene</extracomment>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>walls bounce. With wrap, what leaves one side enters the other. With open, the box only frames the view.</source>
        <extracomment>core/scene</extracomment>
        <translation>An Wänden prallt alles ab. Periodisch: Was eine Seite verlässt, kommt auf der anderen herein. Offen: Der Kasten rahmt nur die Ansicht.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>core/scene</extracomment>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed gives the same draws at thermal walls.</source>
        <extracomment>core/scene</extracomment>
        <translation>Derselbe Startwert gibt dieselben Zufallszahlen an thermischen Wänden.</translation>
    </message>
    <message>
        <source>Tangential restitution</source>
        <extracomment>core/scene</extracomment>
        <translation>Tangentiale Stoßzahl</translation>
    </message>
    <message>
        <source>The share of a slip that friction can reverse in a collision: 1 is a superball.</source>
        <extracomment>core/scene</extracomment>
        <translation>Der Anteil des Schlupfs, den Reibung bei einem Stoß umkehren kann: 1 ist ein Flummi.</translation>
    </message>
    <message>
        <source>Between bodies</source>
        <extracomment>core/scene</extracomment>
        <translation>Zwischen Körpern</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient, static and sliding alike: 0 is smooth, 1 grips like rubber.</source>
        <extracomment>core/scene</extracomment>
        <translation>Coulombs Reibungszahl, für Haften und Gleiten gleich: 0 ist glatt, 1 greift wie Gummi.</translation>
    </message>
    <message>
        <source>At walls</source>
        <extracomment>core/scene</extracomment>
        <translation>An Wänden</translation>
    </message>
    <message>
        <source>The same against walls, arcs, pegs and the box.</source>
        <extracomment>core/scene</extracomment>
        <translation>Dasselbe an Wänden, Bögen, Stiften und am Kasten.</translation>
    </message>
    <message>
        <source>Rolling friction</source>
        <extracomment>core/scene</extracomment>
        <translation>Rollreibung</translation>
    </message>
    <message>
        <source>The torque that resists rolling is this times the normal force times the radius.</source>
        <extracomment>core/scene</extracomment>
        <translation>Das Drehmoment gegen das Rollen ist dieser Wert mal Normalkraft mal Radius.</translation>
    </message>
    <message>
        <source>Forces</source>
        <extracomment>core/scene</extracomment>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Gravity</source>
        <extracomment>core/scene</extracomment>
        <translation>Gravitation</translation>
    </message>
    <message>
        <source>On Earth it is 0, −9.81.</source>
        <extracomment>core/scene</extracomment>
        <translation>Auf der Erde ist sie 0, −9.81.</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>core/scene</extracomment>
        <translation>Wind</translation>
    </message>
    <message>
        <source>The air&apos;s velocity. It acts only through drag.</source>
        <extracomment>core/scene</extracomment>
        <translation>Die Geschwindigkeit der Luft. Sie wirkt nur über den Luftwiderstand.</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <extracomment>core/scene</extracomment>
        <translation>Lin. Widerstand</translation>
    </message>
    <message>
        <source>A force in proportion to the speed through the air.</source>
        <extracomment>core/scene</extracomment>
        <translation>Eine Kraft proportional zum Tempo gegenüber der Luft.</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <extracomment>core/scene</extracomment>
        <translation>Quadr. Widerstand</translation>
    </message>
    <message>
        <source>A force in proportion to the square of the speed through the air.</source>
        <extracomment>core/scene</extracomment>
        <translation>Eine Kraft proportional zum Quadrat des Tempos gegenüber der Luft.</translation>
    </message>
    <message>
        <source>Flock</source>
        <extracomment>core/scene</extracomment>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>core/scene</extracomment>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>How far a boid sees its neighbours.</source>
        <extracomment>core/scene</extracomment>
        <translation>Wie weit ein Boid seine Nachbarn sieht.</translation>
    </message>
    <message>
        <source>Separation</source>
        <extracomment>core/scene</extracomment>
        <translation>Abstoßung</translation>
    </message>
    <message>
        <source>How hard it steers away from close neighbours.</source>
        <extracomment>core/scene</extracomment>
        <translation>Wie stark er nahen Nachbarn ausweicht.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <extracomment>core/scene</extracomment>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>How hard it matches its neighbours&apos; velocity.</source>
        <extracomment>core/scene</extracomment>
        <translation>Wie stark er sich der Geschwindigkeit der Nachbarn angleicht.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <extracomment>core/scene</extracomment>
        <translation>Zusammenhalt</translation>
    </message>
    <message>
        <source>How hard it steers towards its neighbours&apos; centre.</source>
        <extracomment>core/scene</extracomment>
        <translation>Wie stark er zur Mitte der Nachbarn steuert.</translation>
    </message>
    <message>
        <source>Cruising speed</source>
        <extracomment>core/scene</extracomment>
        <translation>Reisetempo</translation>
    </message>
    <message>
        <source>The speed that it returns to.</source>
        <extracomment>core/scene</extracomment>
        <translation>Das Tempo, zu dem er zurückkehrt.</translation>
    </message>
    <message>
        <source>Fills</source>
        <extracomment>core/scene</extracomment>
        <translation>Füllungen</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>core/scene</extracomment>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many balls to place, never overlapping.</source>
        <extracomment>core/scene</extracomment>
        <translation>Wie viele Kugeln gesetzt werden, nie überlappend.</translation>
    </message>
    <message>
        <source>Of each ball.</source>
        <extracomment>core/scene</extracomment>
        <translation>Jeder Kugel.</translation>
    </message>
    <message>
        <source>The standard deviation of each velocity component. Net momentum is removed.</source>
        <extracomment>core/scene</extracomment>
        <translation>Die Standardabweichung jeder Geschwindigkeitskomponente. Der Gesamtimpuls wird entfernt.</translation>
    </message>
    <message>
        <source>The same seed gives the same balls.</source>
        <extracomment>core/scene</extracomment>
        <translation>Derselbe Startwert gibt dieselben Kugeln.</translation>
    </message>
    <message>
        <source>Region</source>
        <extracomment>core/scene</extracomment>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Two opposite corners. Without them, the whole box.</source>
        <extracomment>core/scene</extracomment>
        <translation>Zwei gegenüberliegende Ecken. Ohne sie der ganze Kasten.</translation>
    </message>
    <message>
        <source>Of the group, in legends and columns.</source>
        <extracomment>core/scene</extracomment>
        <translation>Der Gruppe, in Legenden und Spalten.</translation>
    </message>
    <message>
        <source>In place of the speed: they start at exactly this.</source>
        <extracomment>core/scene</extracomment>
        <translation>Statt des Tempos: Sie beginnen mit genau dieser.</translation>
    </message>
    <message>
        <source>Drift velocity</source>
        <extracomment>core/scene</extracomment>
        <translation>Driftgeschwindigkeit</translation>
    </message>
    <message>
        <source>Added to every ball.</source>
        <extracomment>core/scene</extracomment>
        <translation>Wird jeder Kugel hinzugefügt.</translation>
    </message>
    <message>
        <source>Scheduled changes</source>
        <extracomment>core/scene</extracomment>
        <translation>Geplante Änderungen</translation>
    </message>
    <message>
        <source>When the value is set.</source>
        <extracomment>core/scene</extracomment>
        <translation>Wann der Wert gesetzt wird.</translation>
    </message>
    <message>
        <source>What</source>
        <extracomment>core/scene</extracomment>
        <translation>Was</translation>
    </message>
    <message>
        <source>Any value that can change during a run.</source>
        <extracomment>core/scene</extracomment>
        <translation>Jeder Wert, der sich während eines Laufs ändern kann.</translation>
    </message>
    <message>
        <source>New value</source>
        <extracomment>core/scene</extracomment>
        <translation>Neuer Wert</translation>
    </message>
    <message>
        <source>none takes an optional one away.</source>
        <extracomment>core/scene</extracomment>
        <translation>none entfernt einen optionalen Wert.</translation>
    </message>
    <message>
        <source>Left side</source>
        <extracomment>core/scene</extracomment>
        <translation>Linke Seite</translation>
    </message>
    <message>
        <source>Right side</source>
        <extracomment>core/scene</extracomment>
        <translation>Rechte Seite</translation>
    </message>
    <message>
        <source>Bottom side</source>
        <extracomment>core/scene</extracomment>
        <translation>Untere Seite</translation>
    </message>
    <message>
        <source>Top side</source>
        <extracomment>core/scene</extracomment>
        <translation>Obere Seite</translation>
    </message>
    <message>
        <source>Step engine</source>
        <extracomment>core/scene</extracomment>
        <translation>Verfahren step</translation>
    </message>
    <message>
        <source>Time step</source>
        <extracomment>core/scene</extracomment>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Smaller is more accurate, and slower.</source>
        <extracomment>core/scene</extracomment>
        <translation>Kleiner ist genauer und langsamer.</translation>
    </message>
    <message>
        <source>Balls</source>
        <extracomment>core/scene</extracomment>
        <translation>Kugeln</translation>
    </message>
    <message>
        <source>Walls</source>
        <extracomment>core/scene</extracomment>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Arcs</source>
        <extracomment>core/scene</extracomment>
        <translation>Bögen</translation>
    </message>
    <message>
        <source>Pistons</source>
        <extracomment>core/scene</extracomment>
        <translation>Kolben</translation>
    </message>
    <message>
        <source>Links</source>
        <extracomment>core/scene</extracomment>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>The greater the ratio of the masses, the more collisions.</source>
        <extracomment>core/scene</extracomment>
        <translation>Je größer das Massenverhältnis, desto mehr Stöße.</translation>
    </message>
    <message>
        <source>Of the block&apos;s left face. The wall is at 0.</source>
        <extracomment>core/scene</extracomment>
        <translation>Der linken Seite des Klotzes. Die Wand steht bei 0.</translation>
    </message>
    <message>
        <source>It may be 0. The count does not depend on it.</source>
        <extracomment>core/scene</extracomment>
        <translation>Sie darf 0 sein. Die Anzahl der Stöße hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>Negative is towards the wall.</source>
        <extracomment>core/scene</extracomment>
        <translation>Negativ heißt zur Wand hin.</translation>
    </message>
    <message>
        <source>auto and exact prove the count at any mass ratio. event takes collisions one by one in floating point. naive moves by fixed steps, as tutorials do.</source>
        <extracomment>core/scene</extracomment>
        <translation>auto und exact beweisen die Anzahl bei jedem Massenverhältnis. event rechnet Stoß für Stoß in Gleitkommazahlen. naive rechnet in festen Schritten, wie in Tutorials.</translation>
    </message>
    <message>
        <source>Small block</source>
        <extracomment>core/scene</extracomment>
        <translation>Kleiner Klotz</translation>
    </message>
    <message>
        <source>Big block</source>
        <extracomment>core/scene</extracomment>
        <translation>Großer Klotz</translation>
    </message>
    <message>
        <source>Track</source>
        <extracomment>core/scene</extracomment>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>core/scene</extracomment>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Without it the two blocks are alone, and keep their momentum.</source>
        <extracomment>core/scene</extracomment>
        <translation>Ohne sie sind die beiden Klötze allein und behalten ihren Impuls.</translation>
    </message>
    <message>
        <source>{} is {}, but {}</source>
        <extracomment>core/scene</extracomment>
        <translation>{} ist {}; der Wert {}</translation>
    </message>
    <message>
        <source>{} is not a pair of numbers like [0,-9.81]</source>
        <extracomment>core/scene</extracomment>
        <translation>{} ist kein Zahlenpaar wie [0,-9.81]</translation>
    </message>
    <message>
        <source>{} is not two corners like [[0,0],[5,10]]</source>
        <extracomment>core/scene</extracomment>
        <translation>{} sind keine zwei Ecken wie [[0,0],[5,10]]</translation>
    </message>
    <message>
        <source>must be one of: {}</source>
        <extracomment>core/scene</extracomment>
        <translation>muss einer von diesen sein: {}</translation>
    </message>
    <message>
        <source>must be red, green and blue in hex, like &quot;#d55e00&quot;</source>
        <extracomment>core/scene</extracomment>
        <translation>muss Rot, Grün und Blau hexadezimal angeben, wie &quot;#d55e00&quot;</translation>
    </message>
    <message>
        <source>balls&apos; values must be within a double&apos;s range, 1e-307 to 1e308</source>
        <extracomment>core/scene</extracomment>
        <translation>muss für Kugeln im Bereich von double liegen, 1e-307 bis 1e308</translation>
    </message>
    <message>
        <source>there is no {}: the scene has {} [[{}]] tables, counted from 0</source>
        <extracomment>core/scene</extracomment>
        <translation>{} gibt es nicht: Die Szene hat {} Tabellen [[{}]], gezählt ab 0</translation>
    </message>
    <message>
        <source>unknown key {} for {}; the nearest known key is {}</source>
        <extracomment>core/scene</extracomment>
        <translation>unbekannter Schlüssel {} für {}; am nächsten liegt {}</translation>
    </message>
    <message>
        <source>{} cannot change during a run; forces, restitution, friction, temperatures and the values of single objects can, but a piston moves only by its velocity</source>
        <extracomment>core/scene</extracomment>
        <translation>{} kann sich während eines Laufs nicht ändern; Kräfte, Stoßzahl, Reibung, Temperaturen und die Werte einzelner Objekte können es, aber ein Kolben bewegt sich nur durch seine Geschwindigkeit</translation>
    </message>
    <message>
        <source>{} has been erased</source>
        <extracomment>core/scene</extracomment>
        <translation>{} wurde gelöscht</translation>
    </message>
    <message>
        <source>The change at t = {:.7g} s was not made: {}.</source>
        <extracomment>core/scene</extracomment>
        <translation>Die Änderung bei t = {:.7g} s unterblieb: {}.</translation>
    </message>
    <message>
        <source>the change at t = {:g} s: {}</source>
        <extracomment>core/scene</extracomment>
        <translation>die Änderung bei t = {:g} s: {}</translation>
    </message>
    <message>
        <source>With the angle, it gives the velocity.</source>
        <extracomment>core/scene</extracomment>
        <translation>Ergibt mit dem Winkel die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Angle</source>
        <extracomment>core/scene</extracomment>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Anticlockwise from +x: 0 is to the right, 90 is up.</source>
        <extracomment>core/scene</extracomment>
        <translation>Von +x gegen den Uhrzeigersinn: 0 ist rechts, 90 oben.</translation>
    </message>
    <message>
        <source>Scene</source>
        <extracomment>core/scene</extracomment>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>core/scene</extracomment>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Shown in the title bar.</source>
        <extracomment>core/scene</extracomment>
        <translation>Steht in der Titelleiste.</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>core/scene</extracomment>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Markdown, shown beside the scene.</source>
        <extracomment>core/scene</extracomment>
        <translation>Markdown, steht neben der Szene.</translation>
    </message>
    <message>
        <source>Precision</source>
        <extracomment>core/scene</extracomment>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>The arithmetic of naive, and of the blocks&apos; event engine: 16 digits or 7.</source>
        <extracomment>core/scene</extracomment>
        <translation>Die Arithmetik von naive und, bei Klötzen, von event: 16 Stellen oder 7.</translation>
    </message>
    <message>
        <source>The share of the closing speed that a collision gives back: 1 is elastic, 0 sticks.</source>
        <extracomment>core/scene</extracomment>
        <translation>Der Anteil des Annäherungstempos, den ein Stoß zurückgibt: 1 ist elastisch, bei 0 haften sie.</translation>
    </message>
    <message>
        <source>The share of its speed that a body keeps when it hits a wall: 1 is elastic, 0 sticks.</source>
        <extracomment>core/scene</extracomment>
        <translation>Der Anteil seines Tempos, den ein Körper beim Stoß an eine Wand behält: 1 ist elastisch, bei 0 haftet er.</translation>
    </message>
    <message>
        <source>Naive engine</source>
        <extracomment>core/scene</extracomment>
        <translation>Verfahren naive</translation>
    </message>
    <message>
        <source>How far one frame moves before it looks for overlaps.</source>
        <extracomment>core/scene</extracomment>
        <translation>Wie weit ein Bild vorrückt, bevor nach Überlappungen gesucht wird.</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <extracomment>core/scene</extracomment>
        <translation>Teilschritte</translation>
    </message>
    <message>
        <source>Cuts each frame into this many equal steps.</source>
        <extracomment>core/scene</extracomment>
        <translation>Teilt jedes Bild in so viele gleiche Schritte.</translation>
    </message>
    <message>
        <source>Integrator</source>
        <extracomment>core/scene</extracomment>
        <translation>Integrator</translation>
    </message>
    <message>
        <source>euler moves, then accelerates. semi-implicit-euler accelerates, then moves. verlet is of second order.</source>
        <extracomment>core/scene</extracomment>
        <translation>Euler bewegt und beschleunigt dann. Semi-impliziter Euler beschleunigt und bewegt dann. Verlet ist von zweiter Ordnung.</translation>
    </message>
    <message>
        <source>Collide</source>
        <extracomment>core/scene</extracomment>
        <translation>Stoßprüfung</translation>
    </message>
    <message>
        <source>When to look for overlaps: after, before or between the integrator&apos;s two updates.</source>
        <extracomment>core/scene</extracomment>
        <translation>Wann nach Überlappungen gesucht wird: nach, vor oder zwischen den zwei Teilen des Integrators.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>core/scene</extracomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Look again within the step until nothing bounces.</source>
        <extracomment>core/scene</extracomment>
        <translation>Prüft im selben Schritt erneut, bis nichts mehr abprallt.</translation>
    </message>
    <message>
        <source>Response</source>
        <extracomment>core/scene</extracomment>
        <translation>Stoßantwort</translation>
    </message>
    <message>
        <source>impulse conserves momentum. swap exchanges whole velocities, whatever the masses.</source>
        <extracomment>core/scene</extracomment>
        <translation>Kraftstoß erhält den Impuls. Tausch vertauscht die ganzen Geschwindigkeiten, ungeachtet der Massen.</translation>
    </message>
    <message>
        <source>Approach check</source>
        <extracomment>core/scene</extracomment>
        <translation>Annäherung prüfen</translation>
    </message>
    <message>
        <source>Bounce only bodies that are closing.</source>
        <extracomment>core/scene</extracomment>
        <translation>Lässt nur Körper abprallen, die sich nähern.</translation>
    </message>
    <message>
        <source>Push apart</source>
        <extracomment>core/scene</extracomment>
        <translation>Auseinanderschieben</translation>
    </message>
    <message>
        <source>Undo the overlap, the lighter body moving more.</source>
        <extracomment>core/scene</extracomment>
        <translation>Beseitigt die Überlappung; der leichtere Körper bewegt sich mehr.</translation>
    </message>
    <message>
        <source>Extra push</source>
        <extracomment>core/scene</extracomment>
        <translation>Zusatzschub</translation>
    </message>
    <message>
        <source>Move each body this much further when pushing apart.</source>
        <extracomment>core/scene</extracomment>
        <translation>Schiebt jeden Körper beim Trennen um so viel weiter.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>core/scene</extracomment>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Plots</source>
        <extracomment>core/scene</extracomment>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Those that the scene opens with.</source>
        <extracomment>core/scene</extracomment>
        <translation>Mit diesen öffnet sich die Szene.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <extracomment>core/scene</extracomment>
        <translation>Einblendungen</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>core/scene</extracomment>
        <translation>Regler</translation>
    </message>
    <message>
        <source>The keys that the panel shows.</source>
        <extracomment>core/scene</extracomment>
        <translation>Die Schlüssel, die die Leiste zeigt.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <extracomment>core/scene</extracomment>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>For the class to find out.</source>
        <extracomment>core/scene</extracomment>
        <translation>Das soll die Klasse herausfinden.</translation>
    </message>
    <message>
        <source>Select a ball to label it</source>
        <extracomment>ui/balls</extracomment>
        <translation>Kugel wählen, um sie zu beschriften</translation>
    </message>
    <message>
        <source>Peg %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Stift %1</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Kugel %1</translation>
    </message>
    <message>
        <source>fixed</source>
        <extracomment>ui/balls</extracomment>
        <translation>fest</translation>
    </message>
    <message>
        <source>Trails of the first %1 balls</source>
        <extracomment>ui/balls</extracomment>
        <translation>Spuren der ersten %1 Kugeln</translation>
    </message>
    <message>
        <source>Names, Masses and Speeds</source>
        <extracomment>ui/balls</extracomment>
        <translation>Namen, Massen und Tempo</translation>
    </message>
    <message>
        <source>Velocity Arrows</source>
        <extracomment>ui/balls</extracomment>
        <translation>Geschwindigkeitspfeile</translation>
    </message>
    <message>
        <source>Momentum Arrows</source>
        <extracomment>ui/balls</extracomment>
        <translation>Impulspfeile</translation>
    </message>
    <message>
        <source>Forces on a Ball</source>
        <extracomment>ui/balls</extracomment>
        <translation>Kräfte auf eine Kugel</translation>
    </message>
    <message>
        <source>Trails</source>
        <extracomment>ui/balls</extracomment>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Strobe</source>
        <extracomment>ui/balls</extracomment>
        <translation>Stroboskop</translation>
    </message>
    <message>
        <source>Peaks and Landings</source>
        <extracomment>ui/balls</extracomment>
        <translation>Scheitel und Landungen</translation>
    </message>
    <message>
        <source>Centre of Mass</source>
        <extracomment>ui/balls</extracomment>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>ui/balls</extracomment>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Thermometer and Pressure Gauge</source>
        <extracomment>ui/balls</extracomment>
        <translation>Thermometer und Manometer</translation>
    </message>
    <message>
        <source>Colour by Speed</source>
        <extracomment>ui/balls</extracomment>
        <translation>Nach Tempo färben</translation>
    </message>
    <message>
        <source>Colour by Mass</source>
        <extracomment>ui/balls</extracomment>
        <translation>Nach Masse färben</translation>
    </message>
    <message>
        <source>, %1 of the last</source>
        <extracomment>ui/balls</extracomment>
        <translation>, %1 der vorigen</translation>
    </message>
    <message>
        <source>Balls in the fill</source>
        <extracomment>ui/balls</extracomment>
        <translation>Kugeln der Füllung</translation>
    </message>
    <message>
        <source>Left temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temperatur links</translation>
    </message>
    <message>
        <source>Right temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temperatur rechts</translation>
    </message>
    <message>
        <source>Floor temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temperatur unten</translation>
    </message>
    <message>
        <source>Top temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temperatur oben</translation>
    </message>
    <message>
        <source>Box temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Wandtemperatur</translation>
    </message>
    <message>
        <source>Wall friction</source>
        <extracomment>ui/balls</extracomment>
        <translation>Wandreibung</translation>
    </message>
    <message>
        <source>Slip reversed</source>
        <extracomment>ui/balls</extracomment>
        <translation>Schlupfumkehr</translation>
    </message>
    <message>
        <source>&amp;New Balls Scene</source>
        <extracomment>ui/balls</extracomment>
        <translation>&amp;Neue Szene mit Kugeln</translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>ui/balls</extracomment>
        <translation>Gewichtskraft</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>ui/balls</extracomment>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>ui/balls</extracomment>
        <translation>Normalkraft</translation>
    </message>
    <message>
        <source>Tension</source>
        <extracomment>ui/balls</extracomment>
        <translation>Zugkraft</translation>
    </message>
    <message>
        <source>Select a ball that moves to see its forces</source>
        <extracomment>ui/balls</extracomment>
        <translation>Bewegliche Kugel wählen, um ihre Kräfte zu sehen</translation>
    </message>
    <message>
        <source>The flock&apos;s steering is not among the forces</source>
        <extracomment>ui/balls</extracomment>
        <translation>Die Lenkung des Schwarms zählt nicht zu den Kräften</translation>
    </message>
    <message>
        <source>No force acts between collisions</source>
        <extracomment>ui/balls</extracomment>
        <translation>Zwischen den Stößen wirkt keine Kraft</translation>
    </message>
    <message>
        <source>Net force %1 N</source>
        <extracomment>ui/balls</extracomment>
        <translation>Resultierende %1 N</translation>
    </message>
    <message>
        <source>Rolling resistance %1 N·m</source>
        <extracomment>ui/balls</extracomment>
        <translation>Rollwiderstand %1 N·m</translation>
    </message>
    <message>
        <source>off</source>
        <comment>of gravity or wind</comment>
        <extracomment>ui/balls</extracomment>
        <translation>aus</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>0 bis %1</translation>
    </message>
    <message>
        <source>%1 m at %2°</source>
        <extracomment>ui/balls</extracomment>
        <translation>%1 m unter %2°</translation>
    </message>
    <message>
        <source>Height %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Höhe %1</translation>
    </message>
    <message>
        <source>at %1, range %2</source>
        <extracomment>ui/balls</extracomment>
        <translation>bei %1, Weite %2</translation>
    </message>
    <message>
        <source>at %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>Lands at %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Landet bei %1</translation>
    </message>
    <message>
        <source>%1 up</source>
        <extracomment>ui/balls</extracomment>
        <translation>%1 hoch</translation>
    </message>
    <message>
        <source>Range %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Weite %1</translation>
    </message>
    <message>
        <source>lands at %1, %2 up</source>
        <extracomment>ui/balls</extracomment>
        <translation>landet bei %1, %2 hoch</translation>
    </message>
    <message>
        <source>lands at %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>landet bei %1</translation>
    </message>
    <message>
        <source>Strobe: every %1 s</source>
        <extracomment>ui/balls</extracomment>
        <translation>Stroboskop: alle %1 s</translation>
    </message>
    <message>
        <source>Point at a mark to read it</source>
        <extracomment>ui/balls</extracomment>
        <translation>Zum Ablesen auf eine Marke zeigen</translation>
    </message>
    <message>
        <source>No peaks without gravity</source>
        <extracomment>ui/balls</extracomment>
        <translation>Ohne Gravitation keine Scheitel</translation>
    </message>
    <message>
        <source>Hot, %1 J</source>
        <extracomment>ui/balls</extracomment>
        <translation>Heiß, %1 J</translation>
    </message>
    <message>
        <source>Cold, %1 J</source>
        <extracomment>ui/balls</extracomment>
        <translation>Kalt, %1 J</translation>
    </message>
    <message>
        <source>At %1 J</source>
        <extracomment>ui/balls</extracomment>
        <translation>Bei %1 J</translation>
    </message>
    <message>
        <source>Magnify a Small Gap</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Kleine Lücke vergrößern</translation>
    </message>
    <message>
        <source>Big mass</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Masse, groß</translation>
    </message>
    <message>
        <source>Small mass</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Masse, klein</translation>
    </message>
    <message>
        <source>Big velocity</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Geschw., groß</translation>
    </message>
    <message>
        <source>Small velocity</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Geschw., klein</translation>
    </message>
    <message>
        <source>Blocks</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Klötze</translation>
    </message>
    <message>
        <source>New &amp;Blocks Scene</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Neue Szene mit &amp;Klötzen</translation>
    </message>
    <message>
        <source>Magnified</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Vergrößert</translation>
    </message>
    <message>
        <source>gap %1 m</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Lücke %1 m</translation>
    </message>
    <message>
        <source>Collision %1, at %2 s, with a piston</source>
        <extracomment>ui/card</extracomment>
        <translation>Stoß %1, bei %2 s, mit einem Kolben</translation>
    </message>
    <message>
        <source>Collision %1, at %2 s, with a wall</source>
        <extracomment>ui/card</extracomment>
        <translation>Stoß %1, bei %2 s, mit einer Wand</translation>
    </message>
    <message>
        <source>Collision %1, at %2 s</source>
        <extracomment>ui/card</extracomment>
        <translation>Stoß %1, bei %2 s</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>ui/card</extracomment>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Piston %1</source>
        <extracomment>ui/card</extracomment>
        <translation>Kolben %1</translation>
    </message>
    <message>
        <source>Momentum</source>
        <extracomment>ui/card</extracomment>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Velocity, x</source>
        <extracomment>ui/card</extracomment>
        <translation>Geschwindigkeit, x</translation>
    </message>
    <message>
        <source>Velocity, y</source>
        <extracomment>ui/card</extracomment>
        <translation>Geschwindigkeit, y</translation>
    </message>
    <message>
        <source>Momentum, x</source>
        <extracomment>ui/card</extracomment>
        <translation>Impuls, x</translation>
    </message>
    <message>
        <source>Momentum, y</source>
        <extracomment>ui/card</extracomment>
        <translation>Impuls, y</translation>
    </message>
    <message>
        <source>Of it, rotation</source>
        <extracomment>ui/card</extracomment>
        <translation>Davon Rotation</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>ui/card</extracomment>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy this table, for a spreadsheet</source>
        <extracomment>ui/card</extracomment>
        <translation>Diese Tabelle für eine Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>Select a collision in the table.</source>
        <extracomment>ui/card</extracomment>
        <translation>Wählen Sie einen Stoß in der Tabelle.</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>ui/card</extracomment>
        <translation>nachher</translation>
    </message>
    <message>
        <source>Mass (kg)</source>
        <extracomment>ui/card</extracomment>
        <translation>Masse (kg)</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>ui/card</extracomment>
        <translation>vorher</translation>
    </message>
    <message>
        <source>This collision&apos;s values are not all defined.</source>
        <extracomment>ui/card</extracomment>
        <translation>Nicht alle Werte dieses Stoßes sind definiert.</translation>
    </message>
    <message>
        <source>Impulse: %1 N·s on each, opposite ways.</source>
        <extracomment>ui/card</extracomment>
        <translation>Kraftstoß: je %1 N·s, entgegengesetzt.</translation>
    </message>
    <message>
        <source>Impulse: %1 N·s, from the piston.</source>
        <extracomment>ui/card</extracomment>
        <translation>Kraftstoß: %1 N·s, vom Kolben.</translation>
    </message>
    <message>
        <source>Impulse: %1 N·s, from the wall.</source>
        <extracomment>ui/card</extracomment>
        <translation>Kraftstoß: %1 N·s, von der Wand.</translation>
    </message>
    <message>
        <source> Friction adds %1 N·s across it.</source>
        <extracomment>ui/card</extracomment>
        <translation> Reibung fügt quer dazu %1 N·s hinzu.</translation>
    </message>
    <message>
        <source>Momenta, tip to tail</source>
        <extracomment>ui/card</extracomment>
        <translation>Impulse, aneinandergesetzt</translation>
    </message>
    <message>
        <source>Before</source>
        <extracomment>ui/card</extracomment>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <extracomment>ui/card</extracomment>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>✓ proved</source>
        <extracomment>ui/count</extracomment>
        <translation>✓ bewiesen</translation>
    </message>
    <message>
        <source>proved so far</source>
        <extracomment>ui/count</extracomment>
        <translation>bisher bewiesen</translation>
    </message>
    <message>
        <source>Intervals or exact fractions decided every comparison behind this count.</source>
        <extracomment>ui/count</extracomment>
        <translation>Intervalle oder exakte Brüche haben jeden Vergleich hinter dieser Anzahl entschieden.</translation>
    </message>
    <message>
        <source>Copy the count</source>
        <extracomment>ui/count</extracomment>
        <translation>Anzahl kopieren</translation>
    </message>
    <message>
        <source>The count cannot be compared with π: %1</source>
        <extracomment>ui/count</extracomment>
        <translation>Die Anzahl lässt sich nicht mit π vergleichen: %1</translation>
    </message>
    <message>
        <source>Collisions, in base %1</source>
        <extracomment>ui/count</extracomment>
        <translation>Stöße, zur Basis %1</translation>
    </message>
    <message>
        <source>The blocks never meet again.</source>
        <extracomment>ui/count</extracomment>
        <translation>Die Klötze treffen sich nie wieder.</translation>
    </message>
    <message>
        <source>In truth the collisions are endless: the blocks collapse.</source>
        <extracomment>ui/count</extracomment>
        <translation>In Wahrheit sind die Stöße endlos: Die Klötze kollabieren.</translation>
    </message>
    <message>
        <source>The proved count is %1.</source>
        <extracomment>ui/count</extracomment>
        <translation>Die bewiesene Anzahl ist %1.</translation>
    </message>
    <message>
        <source>This equals the proved count.</source>
        <extracomment>ui/count</extracomment>
        <translation>Das ist genau die bewiesene Anzahl.</translation>
    </message>
    <message>
        <source>%1 short of the proved count, %2.</source>
        <extracomment>ui/count</extracomment>
        <translation>%1 weniger als die bewiesene Anzahl, %2.</translation>
    </message>
    <message>
        <source>%1 more than the proved count, %2.</source>
        <extracomment>ui/count</extracomment>
        <translation>%1 mehr als die bewiesene Anzahl, %2.</translation>
    </message>
    <message>
        <source>Prediction by formula:</source>
        <extracomment>ui/count</extracomment>
        <translation>Vorhersage der Formel:</translation>
    </message>
    <message>
        <source>The count is right, but it ends in %1 where π has %2: it is π/θ, and θ is only nearly √(m/M).</source>
        <extracomment>ui/count</extracomment>
        <translation>Die Anzahl stimmt, endet aber auf %1, wo π %2 hat: Sie ist π/θ, und θ ist nur ungefähr √(m/M).</translation>
    </message>
    <message>
        <source>The mass ratio is no power of %1, so the count need not spell π: %2.</source>
        <extracomment>ui/count</extracomment>
        <translation>Das Massenverhältnis ist keine Potenz von %1, die Anzahl muss also nicht π ergeben: %2.</translation>
    </message>
    <message>
        <source>it is about %1</source>
        <extracomment>ui/count</extracomment>
        <translation>Sie ist etwa %1</translation>
    </message>
    <message>
        <source>the lighter block just bounces off</source>
        <extracomment>ui/count</extracomment>
        <translation>Der leichtere Klotz prallt einfach ab</translation>
    </message>
    <message>
        <source>Collision count</source>
        <extracomment>ui/count</extracomment>
        <translation>Anzahl der Stöße</translation>
    </message>
    <message>
        <source>Copy the Count</source>
        <extracomment>ui/count</extracomment>
        <translation>Anzahl kopieren</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <extracomment>ui/document</extracomment>
        <translation>das ist ein Ordner</translation>
    </message>
    <message>
        <source>standard output</source>
        <extracomment>ui/document</extracomment>
        <translation>die Standardausgabe</translation>
    </message>
    <message>
        <source>cannot write {}: {}</source>
        <extracomment>ui/document</extracomment>
        <translation>{} lässt sich nicht schreiben: {}</translation>
    </message>
    <message>
        <source>{} is one of several names that differ only where they are not UTF-8; rename it</source>
        <extracomment>ui/document</extracomment>
        <translation>{} ist einer von mehreren Namen, die sich nur dort unterscheiden, wo sie kein UTF-8 sind; benennen Sie die Datei um</translation>
    </message>
    <message>
        <source>{} is past the limit of 256 MB for a table of balls</source>
        <extracomment>ui/document</extracomment>
        <translation>{} überschreitet die Grenze von 256 MB für eine Kugeltabelle</translation>
    </message>
    <message>
        <source>cannot read {}: it is a folder</source>
        <extracomment>ui/document</extracomment>
        <translation>{} lässt sich nicht lesen: Das ist ein Ordner</translation>
    </message>
    <message>
        <source>cannot read {}: there is no such file</source>
        <extracomment>ui/document</extracomment>
        <translation>{} lässt sich nicht lesen: Die Datei gibt es nicht</translation>
    </message>
    <message>
        <source>there is no file or preset named &quot;{}&quot;; the nearest preset is &quot;{}&quot;</source>
        <extracomment>ui/document</extracomment>
        <translation>es gibt keine Datei und kein Beispiel namens &quot;{}&quot;; am nächsten liegt das Beispiel &quot;{}&quot;</translation>
    </message>
    <message>
        <source>{} is not Unicode text; save it as CSV in UTF-8</source>
        <extracomment>ui/document</extracomment>
        <translation>{} ist kein Unicode-Text; speichern Sie die Datei als CSV in UTF-8</translation>
    </message>
    <message>
        <source>*The reveal brings more notes.*</source>
        <extracomment>ui/document</extracomment>
        <translation>*Nach dem Aufdecken folgen weitere Notizen.*</translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <extracomment>ui/editor</extracomment>
        <translation>Stoßzahl, Wand</translation>
    </message>
    <message>
        <source>[view] %1 has %2, which is unknown here and is left out; the nearest known name is &quot;%3&quot;.</source>
        <extracomment>ui/editor</extracomment>
        <translation>[view] %1 enthält %2, was hier unbekannt ist und ausgelassen wird; am nächsten liegt &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>[view] plots has more than %1, and the rest are left out.</source>
        <extracomment>ui/editor</extracomment>
        <translation>[view] plots hat mehr als %1 Einträge; die übrigen werden ausgelassen.</translation>
    </message>
    <message>
        <source>A spreadsheet opens only the first 1,048,576 rows. For one, export a range.</source>
        <extracomment>ui/export</extracomment>
        <translation>Eine Tabellenkalkulation öffnet nur die ersten 1&#x202f;048&#x202f;576 Zeilen. Exportieren Sie dafür einen Bereich.</translation>
    </message>
    <message>
        <source>Export Collisions</source>
        <extracomment>ui/export</extracomment>
        <translation>Stöße exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <extracomment>ui/export</extracomment>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Up to the furthest time &amp;played, %1 s</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Bis zur spätesten abgespielten Zeit, %1 s</translation>
    </message>
    <message>
        <source>&amp;Up to</source>
        <extracomment>ui/export</extracomment>
        <translation>B&amp;is</translation>
    </message>
    <message>
        <source>&amp;All collisions</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Alle Stöße</translation>
    </message>
    <message>
        <source>&amp;From number</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Von Nummer</translation>
    </message>
    <message>
        <source>&amp;to number</source>
        <extracomment>ui/export</extracomment>
        <translation>bis &amp;Nummer</translation>
    </message>
    <message>
        <source>the last number is before the first.</source>
        <extracomment>ui/export</extracomment>
        <translation>die letzte Nummer liegt vor der ersten.</translation>
    </message>
    <message>
        <source>the run collapses, so its collisions are endless; choose a range.</source>
        <extracomment>ui/export</extracomment>
        <translation>der Lauf kollabiert, seine Stöße sind also endlos; wählen Sie einen Bereich.</translation>
    </message>
    <message>
        <source>choose a smaller range.</source>
        <extracomment>ui/export</extracomment>
        <translation>wählen Sie einen kleineren Bereich.</translation>
    </message>
    <message>
        <source>Rows: %1. </source>
        <extracomment>ui/export</extracomment>
        <translation>Zeilen: %1. </translation>
    </message>
    <message>
        <source>&amp;Semicolons between cells, and decimal commas</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Semikolons zwischen den Zellen und Dezimalkommas</translation>
    </message>
    <message>
        <source>All %1 rows were written. </source>
        <extracomment>ui/export</extracomment>
        <translation>Alle %1 Zeilen wurden geschrieben. </translation>
    </message>
    <message>
        <source>there is no run to export, or no memory for it</source>
        <extracomment>ui/export</extracomment>
        <translation>es gibt keinen Lauf zum Exportieren oder keinen Speicher dafür</translation>
    </message>
    <message>
        <source>The picture could not be drawn.</source>
        <extracomment>ui/export</extracomment>
        <translation>Das Bild ließ sich nicht zeichnen.</translation>
    </message>
    <message>
        <source>&quot;{}&quot;: a picture&apos;s name must end in .png, .svg or .pdf</source>
        <extracomment>ui/export</extracomment>
        <translation>&quot;{}&quot;: Der Name eines Bildes muss auf .png, .svg oder .pdf enden</translation>
    </message>
    <message>
        <source>A picture must be at least one pixel wide and high.</source>
        <extracomment>ui/export</extracomment>
        <translation>Ein Bild muss mindestens ein Pixel breit und hoch sein.</translation>
    </message>
    <message>
        <source>{:.0f} × {:.0f} pixels is too large: the limit is {} million pixels, and {} on a side.</source>
        <extracomment>ui/export</extracomment>
        <translation>{:.0f} × {:.0f} Pixel sind zu viel: Die Grenze liegt bei {} Millionen Pixeln und {} je Seite.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <extracomment>ui/export</extracomment>
        <translation>Der Speicher reicht nicht für das Bild.</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <extracomment>ui/export</extracomment>
        <translation>Das Bild ließ sich nicht als PNG kodieren.</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <extracomment>ui/export</extracomment>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG image</source>
        <extracomment>ui/export</extracomment>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <extracomment>ui/export</extracomment>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>PDF document</source>
        <extracomment>ui/export</extracomment>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>White</source>
        <extracomment>ui/export</extracomment>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>ui/export</extracomment>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>ui/export</extracomment>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Auflösung</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <extracomment>ui/export</extracomment>
        <translation>H&amp;intergrund</translation>
    </message>
    <message>
        <source>%1 × %2 cm on paper</source>
        <extracomment>ui/export</extracomment>
        <translation>%1 × %2 cm auf Papier</translation>
    </message>
    <message>
        <source>, in %1 × %2 dots</source>
        <extracomment>ui/export</extracomment>
        <translation>, mit %1 × %2 Punkten</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <extracomment>ui/export</extracomment>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Choose &amp;Another Name</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Anderen Namen wählen</translation>
    </message>
    <message>
        <source>Export Data</source>
        <extracomment>ui/export</extracomment>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <extracomment>ui/export</extracomment>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas (*.csv)</source>
        <extracomment>ui/export</extracomment>
        <translation>CSV mit Semikolons und Dezimalkommas (*.csv)</translation>
    </message>
    <message>
        <source>Export Trajectories</source>
        <extracomment>ui/export</extracomment>
        <translation>Trajektorien exportieren</translation>
    </message>
    <message>
        <source>&amp;Every</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>CSV</source>
        <extracomment>ui/export</extracomment>
        <translation>CSV</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas</source>
        <extracomment>ui/export</extracomment>
        <translation>CSV mit Semikolons und Dezimalkommas</translation>
    </message>
    <message>
        <source>Extended XYZ, for ASE and OVITO</source>
        <extracomment>ui/export</extracomment>
        <translation>Extended XYZ, für ASE und OVITO</translation>
    </message>
    <message>
        <source>Frames: %1, each with a row for every ball. A ball that crosses a wrapped edge goes on beyond the box.</source>
        <extracomment>ui/export</extracomment>
        <translation>Bilder: %1, jedes mit einer Zeile je Kugel. Eine Kugel, die einen periodischen Rand kreuzt, läuft außerhalb des Kastens weiter.</translation>
    </message>
    <message>
        <source>number </source>
        <extracomment>ui/forms</extracomment>
        <translation>Nummer </translation>
    </message>
    <message>
        <source>Number</source>
        <extracomment>ui/forms</extracomment>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>What it is from that time on.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Der Wert ab dieser Zeit.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>ui/forms</extracomment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <extracomment>ui/forms</extracomment>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>ui/forms</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>ui/forms</extracomment>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>ui/forms</extracomment>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>ui/forms</extracomment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <extracomment>ui/forms</extracomment>
        <translation>Himmelblau</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>ui/forms</extracomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>ui/forms</extracomment>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Black</source>
        <extracomment>ui/forms</extracomment>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Other…</source>
        <extracomment>ui/forms</extracomment>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>base </source>
        <extracomment>ui/forms</extracomment>
        <translation>Basis </translation>
    </message>
    <message>
        <source>Number base</source>
        <extracomment>ui/forms</extracomment>
        <translation>Zahlenbasis</translation>
    </message>
    <message>
        <source>Any two quantities</source>
        <extracomment>ui/forms</extracomment>
        <translation>Zwei beliebige Größen</translation>
    </message>
    <message>
        <source>It opens with the plots and overlays that are showing when you save. Now: %1.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Sie öffnet sich mit den Diagrammen und Einblendungen, die beim Speichern zu sehen sind. Jetzt: %1.</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>ui/forms</extracomment>
        <translation>keine</translation>
    </message>
    <message>
        <source>Prepare a Lesson</source>
        <extracomment>ui/forms</extracomment>
        <translation>Lektion vorbereiten</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>ui/forms</extracomment>
        <translation>Wert</translation>
    </message>
    <message>
        <source>In the panel</source>
        <extracomment>ui/forms</extracomment>
        <translation>In der Leiste</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <extracomment>ui/forms</extracomment>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>A paragraph that mentions a hidden value waits for the reveal, so the answer can go in a paragraph of its own.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Ein Absatz, der einen verborgenen Wert nennt, erscheint erst beim Aufdecken. Die Antwort kann also in einem eigenen Absatz stehen.</translation>
    </message>
    <message>
        <source>It lists the first %1 objects of each kind. For another, select it in the pane first.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Aufgeführt sind die ersten %1 Objekte jeder Art. Wählen Sie ein anderes zuerst im Versuch aus.</translation>
    </message>
    <message>
        <source>That the count spells π</source>
        <extracomment>ui/forms</extracomment>
        <translation>Dass die Anzahl π ergibt</translation>
    </message>
    <message>
        <source>%1, of every one</source>
        <extracomment>ui/forms</extracomment>
        <translation>%1, bei allen</translation>
    </message>
    <message>
        <source>Plot: %1</source>
        <extracomment>ui/forms</extracomment>
        <translation>Diagramm: %1</translation>
    </message>
    <message>
        <source>Name in a file: %1</source>
        <extracomment>ui/forms</extracomment>
        <translation>Name in einer Datei: %1</translation>
    </message>
    <message>
        <source>It %1.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Der Wert %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>ui/forms</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>ui/forms</extracomment>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Stops</source>
        <extracomment>ui/forms</extracomment>
        <translation>Hält an</translation>
    </message>
    <message>
        <source>Instead</source>
        <extracomment>ui/forms</extracomment>
        <translation>Stattdessen</translation>
    </message>
    <message>
        <source>Its own</source>
        <extracomment>ui/forms</extracomment>
        <translation>Eigener Wert</translation>
    </message>
    <message>
        <source>The whole box</source>
        <extracomment>ui/forms</extracomment>
        <translation>Der ganze Kasten</translation>
    </message>
    <message>
        <source>Hidden until it is revealed.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Verborgen bis zum Aufdecken.</translation>
    </message>
    <message>
        <source>A&amp;dd</source>
        <extracomment>ui/forms</extracomment>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <extracomment>ui/forms</extracomment>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Use in this scene</source>
        <extracomment>ui/forms</extracomment>
        <translation>&amp;In dieser Szene verwenden</translation>
    </message>
    <message>
        <source>Scene Settings</source>
        <extracomment>ui/forms</extracomment>
        <translation>Szeneneinstellungen</translation>
    </message>
    <message>
        <source>Resets every page. The title, the notes and the lesson stay.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Setzt alle Seiten zurück. Titel, Notizen und Lektion bleiben.</translation>
    </message>
    <message>
        <source>Change Scene Settings</source>
        <extracomment>ui/forms</extracomment>
        <translation>Szeneneinstellungen ändern</translation>
    </message>
    <message>
        <source>Digits of π</source>
        <extracomment>ui/forms</extracomment>
        <translation>Stellen von π</translation>
    </message>
    <message>
        <source>Sets the big mass so that the count has this many digits of π, written in this base.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Setzt die große Masse so, dass die Anzahl so viele Stellen von π zu dieser Basis hat.</translation>
    </message>
    <message>
        <source>Change Digits of π</source>
        <extracomment>ui/forms</extracomment>
        <translation>Stellen von π ändern</translation>
    </message>
    <message>
        <source>Change %1</source>
        <extracomment>ui/forms</extracomment>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Thermal</source>
        <extracomment>ui/forms</extracomment>
        <translation>Thermisch</translation>
    </message>
    <message>
        <source>Exact</source>
        <extracomment>ui/forms</extracomment>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Cool</source>
        <extracomment>ui/forms</extracomment>
        <translation>Kühlen</translation>
    </message>
    <message>
        <source>Heat</source>
        <extracomment>ui/forms</extracomment>
        <translation>Heizen</translation>
    </message>
    <message>
        <source>Carom Help</source>
        <extracomment>ui/help</extracomment>
        <translation>Carom-Hilfe</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>ui/help</extracomment>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>The manual is in English, and names the menus in English.</source>
        <extracomment>ui/help</extracomment>
        <translation>Das Handbuch ist auf Englisch und nennt die Menüs auf Englisch.</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <extracomment>ui/help</extracomment>
        <translation>Keine Seite enthält diese Wörter.</translation>
    </message>
    <message>
        <source>About Carom</source>
        <extracomment>ui/help</extracomment>
        <translation>Über Carom</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Carom %1&lt;/h3&gt;&lt;p&gt;A desktop lab for collisions.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3. It comes with no warranty.&lt;/p&gt;&lt;p&gt;Built with Qt %2, GMP, FLINT, oneTBB, Highway, toml++ and fmt.&lt;/p&gt;</source>
        <extracomment>ui/help</extracomment>
        <translation>&lt;h3&gt;Carom %1&lt;/h3&gt;&lt;p&gt;Ein Labor für Stöße am Computer.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU General Public License, Version 3. Ohne Gewährleistung.&lt;/p&gt;&lt;p&gt;Gebaut mit Qt %2, GMP, FLINT, oneTBB, Highway, toml++ und fmt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>image</source>
        <extracomment>ui/help</extracomment>
        <translation>Bild</translation>
    </message>
    <message>
        <source>

*The rest is too long to show here.*</source>
        <extracomment>ui/help</extracomment>
        <translation>

*Der Rest ist zu lang, um ihn hier zu zeigen.*</translation>
    </message>
    <message>
        <source>%1° of radius %2 m</source>
        <extracomment>ui/objects</extracomment>
        <translation>%1° mit Radius %2 m</translation>
    </message>
    <message>
        <source>Draw an Arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>Bogen zeichnen</translation>
    </message>
    <message>
        <source>Move an Arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>Bogen verschieben</translation>
    </message>
    <message>
        <source>Remove an Arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>Bogen entfernen</translation>
    </message>
    <message>
        <source>Arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Drag along the curve, or right round.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Entlang der Kurve ziehen, oder ganz herum.</translation>
    </message>
    <message>
        <source>Place a Peg</source>
        <extracomment>ui/objects</extracomment>
        <translation>Stift setzen</translation>
    </message>
    <message>
        <source>Add Balls</source>
        <extracomment>ui/objects</extracomment>
        <translation>Kugeln hinzufügen</translation>
    </message>
    <message>
        <source>Move a Peg</source>
        <extracomment>ui/objects</extracomment>
        <translation>Stift verschieben</translation>
    </message>
    <message>
        <source>Move a Ball</source>
        <extracomment>ui/objects</extracomment>
        <translation>Kugel verschieben</translation>
    </message>
    <message>
        <source>Set a Velocity</source>
        <extracomment>ui/objects</extracomment>
        <translation>Geschwindigkeit setzen</translation>
    </message>
    <message>
        <source>Fill a Region</source>
        <extracomment>ui/objects</extracomment>
        <translation>Bereich füllen</translation>
    </message>
    <message>
        <source>Remove a Ball</source>
        <extracomment>ui/objects</extracomment>
        <translation>Kugel entfernen</translation>
    </message>
    <message>
        <source>Click to add, hold to pour.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Klicken fügt hinzu, Halten schüttet.</translation>
    </message>
    <message>
        <source>Set Velocity</source>
        <extracomment>ui/objects</extracomment>
        <translation>Geschwindigkeit setzen</translation>
    </message>
    <message>
        <source>Drag from a ball, or by its arrow&apos;s tip.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Von einer Kugel oder an ihrer Pfeilspitze ziehen.</translation>
    </message>
    <message>
        <source>Peg</source>
        <extracomment>ui/objects</extracomment>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Click to place a peg.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Klicken setzt einen Stift.</translation>
    </message>
    <message>
        <source>Fill</source>
        <extracomment>ui/objects</extracomment>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Drag over the region.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Über den Bereich ziehen.</translation>
    </message>
    <message>
        <source>%1 out of view</source>
        <extracomment>ui/objects</extracomment>
        <translation>%1 außer Sicht</translation>
    </message>
    <message>
        <source>Rod</source>
        <extracomment>ui/objects</extracomment>
        <translation>Stab</translation>
    </message>
    <message>
        <source>Spring</source>
        <extracomment>ui/objects</extracomment>
        <translation>Feder</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>ui/objects</extracomment>
        <translation>Faden</translation>
    </message>
    <message>
        <source>Move an Anchor</source>
        <extracomment>ui/objects</extracomment>
        <translation>Anker verschieben</translation>
    </message>
    <message>
        <source>A link goes from a ball to a point or to another ball.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Eine Verbindung führt von einer Kugel zu einem Punkt oder einer anderen Kugel.</translation>
    </message>
    <message>
        <source>Draw a %1</source>
        <extracomment>ui/objects</extracomment>
        <translation>%1 zeichnen</translation>
    </message>
    <message>
        <source>Remove a Link</source>
        <extracomment>ui/objects</extracomment>
        <translation>Verbindung entfernen</translation>
    </message>
    <message>
        <source>Link</source>
        <extracomment>ui/objects</extracomment>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Draw a String, Rod or Spring</source>
        <extracomment>ui/objects</extracomment>
        <translation>Faden, Stab oder Feder zeichnen</translation>
    </message>
    <message>
        <source>Drag from a ball to a point or a ball.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Von einer Kugel zu Punkt oder Kugel ziehen.</translation>
    </message>
    <message>
        <source>Tension ? N</source>
        <extracomment>ui/objects</extracomment>
        <translation>Zugkraft ? N</translation>
    </message>
    <message>
        <source>Tension %1 N</source>
        <extracomment>ui/objects</extracomment>
        <translation>Zugkraft %1 N</translation>
    </message>
    <message>
        <source>, pushing</source>
        <extracomment>ui/objects</extracomment>
        <translation>, drückend</translation>
    </message>
    <message>
        <source>, slack</source>
        <extracomment>ui/objects</extracomment>
        <translation>, schlaff</translation>
    </message>
    <message>
        <source>there is no room for the linked balls</source>
        <extracomment>ui/objects</extracomment>
        <translation>für die verbundenen Kugeln ist kein Platz</translation>
    </message>
    <message>
        <source>the clipboard holds a link without its ball</source>
        <extracomment>ui/objects</extracomment>
        <translation>die Zwischenablage enthält eine Verbindung ohne ihre Kugel</translation>
    </message>
    <message>
        <source>Move a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Kolben versetzen</translation>
    </message>
    <message>
        <source>Push a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Kolben schieben</translation>
    </message>
    <message>
        <source>Add a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Kolben hinzufügen</translation>
    </message>
    <message>
        <source>Remove a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Kolben entfernen</translation>
    </message>
    <message>
        <source>Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Kolben</translation>
    </message>
    <message>
        <source>Click, or drag sideways for a level one.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Klicken, oder seitwärts ziehen für waagerecht.</translation>
    </message>
    <message>
        <source>%1: free</source>
        <extracomment>ui/objects</extracomment>
        <translation>%1: frei</translation>
    </message>
    <message>
        <source>%1: driven</source>
        <extracomment>ui/objects</extracomment>
        <translation>%1: angetrieben</translation>
    </message>
    <message>
        <source>the clipboard holds no ball, wall or arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>die Zwischenablage enthält weder Kugel noch Wand noch Bogen</translation>
    </message>
    <message>
        <source>the clipboard holds a fill or more than 100 objects; open it as a file</source>
        <extracomment>ui/objects</extracomment>
        <translation>die Zwischenablage enthält eine Füllung oder über 100 Objekte; öffnen Sie das als Datei</translation>
    </message>
    <message>
        <source>A copy would give a hidden value away.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Eine Kopie würde einen verborgenen Wert verraten.</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>ui/objects</extracomment>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1</source>
        <extracomment>ui/objects</extracomment>
        <translation>Nichts wurde eingefügt: %1</translation>
    </message>
    <message>
        <source>Spin, material and temperature</source>
        <extracomment>ui/objects</extracomment>
        <translation>Drehrate, Material und Temperatur</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/objects</extracomment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>ui/objects</extracomment>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>To push the gas, choose Make It a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Um das Gas zu schieben: „Zum Kolben machen“</translation>
    </message>
    <message>
        <source>Move a Wall</source>
        <extracomment>ui/objects</extracomment>
        <translation>Wand verschieben</translation>
    </message>
    <message>
        <source>Draw a Wall</source>
        <extracomment>ui/objects</extracomment>
        <translation>Wand zeichnen</translation>
    </message>
    <message>
        <source>Remove a Wall</source>
        <extracomment>ui/objects</extracomment>
        <translation>Wand entfernen</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Von einem Ende zum anderen ziehen.</translation>
    </message>
    <message>
        <source>Make It a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Zum Kolben machen</translation>
    </message>
    <message>
        <source>The first end stays.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Das erste Ende bleibt.</translation>
    </message>
    <message>
        <source>Anticlockwise from +x, about the first end.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Von +x gegen den Uhrzeigersinn, um das erste Ende.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <extracomment>ui/pane</extracomment>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <extracomment>ui/pane</extracomment>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit the View</source>
        <extracomment>ui/pane</extracomment>
        <translation>Ansicht einpassen</translation>
    </message>
    <message>
        <source>collision</source>
        <comment>under the count 1</comment>
        <extracomment>ui/pane</extracomment>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>collisions</source>
        <comment>under the count</comment>
        <extracomment>ui/pane</extracomment>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>The experiment</source>
        <extracomment>ui/pane</extracomment>
        <translation>Der Versuch</translation>
    </message>
    <message>
        <source>Press 0 to fit the view</source>
        <extracomment>ui/pane</extracomment>
        <translation>0 passt die Ansicht ein</translation>
    </message>
    <message>
        <source>No marks among more than %1 balls</source>
        <extracomment>ui/pane</extracomment>
        <translation>Keine Marken bei mehr als %1 Kugeln</translation>
    </message>
    <message>
        <source>Marks end at %1 s</source>
        <extracomment>ui/pane</extracomment>
        <translation>Marken enden bei %1 s</translation>
    </message>
    <message>
        <source>The ball&apos;s path cannot be found: %1</source>
        <extracomment>ui/pane</extracomment>
        <translation>Die Bahn der Kugel lässt sich nicht bestimmen: %1</translation>
    </message>
    <message>
        <source>Logarithmic &amp;%1</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;%1 logarithmisch</translation>
    </message>
    <message>
        <source>%1 from</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 von</translation>
    </message>
    <message>
        <source>%1 to</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 bis</translation>
    </message>
    <message>
        <source>Axes and Title</source>
        <extracomment>ui/plots</extracomment>
        <translation>Achsen und Titel</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;One scale for both axes</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Ein Maßstab für beide Achsen</translation>
    </message>
    <message>
        <source>%1 balls</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 Kugeln</translation>
    </message>
    <message>
        <source>All balls</source>
        <extracomment>ui/plots</extracomment>
        <translation>Alle Kugeln</translation>
    </message>
    <message>
        <source>Followed ball</source>
        <extracomment>ui/plots</extracomment>
        <translation>Verfolgte Kugel</translation>
    </message>
    <message>
        <source>No ball moves relative to another</source>
        <extracomment>ui/plots</extracomment>
        <translation>Keine Kugel bewegt sich relativ zu einer anderen</translation>
    </message>
    <message>
        <source>No ball is moving</source>
        <extracomment>ui/plots</extracomment>
        <translation>Keine Kugel bewegt sich</translation>
    </message>
    <message>
        <source>Measured</source>
        <extracomment>ui/plots</extracomment>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Maxwell–Boltzmann</source>
        <extracomment>ui/plots</extracomment>
        <translation>Maxwell–Boltzmann</translation>
    </message>
    <message>
        <source>Too dense to draw</source>
        <extracomment>ui/plots</extracomment>
        <translation>Zu dicht zum Zeichnen</translation>
    </message>
    <message>
        <source>Big: %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Groß: %1</translation>
    </message>
    <message>
        <source>Small: %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Klein: %1</translation>
    </message>
    <message>
        <source>End zone</source>
        <extracomment>ui/plots</extracomment>
        <translation>Endzone</translation>
    </message>
    <message>
        <source>Equal arcs of 2θ</source>
        <extracomment>ui/plots</extracomment>
        <translation>Gleiche Bögen von 2θ</translation>
    </message>
    <message>
        <source>θ = %1 rad</source>
        <extracomment>ui/plots</extracomment>
        <translation>θ = %1 rad</translation>
    </message>
    <message>
        <source>velocity</source>
        <extracomment>ui/plots</extracomment>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Big: √m·x</source>
        <extracomment>ui/plots</extracomment>
        <translation>Groß: √m·x</translation>
    </message>
    <message>
        <source>Small: √m·x</source>
        <extracomment>ui/plots</extracomment>
        <translation>Klein: √m·x</translation>
    </message>
    <message>
        <source> (drawn stretched)</source>
        <extracomment>ui/plots</extracomment>
        <translation> (gestreckt gezeichnet)</translation>
    </message>
    <message>
        <source>Blocks touch</source>
        <extracomment>ui/plots</extracomment>
        <translation>Klötze berühren sich</translation>
    </message>
    <message>
        <source>Along the wall&apos;s mirror</source>
        <extracomment>ui/plots</extracomment>
        <translation>Längs des Wandspiegels</translation>
    </message>
    <message>
        <source>Across it</source>
        <extracomment>ui/plots</extracomment>
        <translation>Quer dazu</translation>
    </message>
    <message>
        <source>Mirrors crossed</source>
        <extracomment>ui/plots</extracomment>
        <translation>Gekreuzte Spiegel</translation>
    </message>
    <message>
        <source>Other mirrors</source>
        <extracomment>ui/plots</extracomment>
        <translation>Andere Spiegel</translation>
    </message>
    <message>
        <source>Not all are drawn</source>
        <extracomment>ui/plots</extracomment>
        <translation>Nicht alle sind gezeichnet</translation>
    </message>
    <message>
        <source>Energy</source>
        <extracomment>ui/plots</extracomment>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Sum of all</source>
        <extracomment>ui/plots</extracomment>
        <translation>Summe</translation>
    </message>
    <message>
        <source>the limits of {} are {} and {}, but the first must be clearly below the second</source>
        <extracomment>ui/plots</extracomment>
        <translation>die Grenzen von {} sind {} und {}, aber die erste muss deutlich unter der zweiten liegen</translation>
    </message>
    <message>
        <source>{} is logarithmic, so its limits must be above 0</source>
        <extracomment>ui/plots</extracomment>
        <translation>{} ist logarithmisch, die Grenzen müssen also über 0 liegen</translation>
    </message>
    <message>
        <source>This plot has no logarithmic form</source>
        <extracomment>ui/plots</extracomment>
        <translation>Dieses Diagramm hat keine logarithmische Form</translation>
    </message>
    <message>
        <source>Not shown: %1 at or below zero</source>
        <extracomment>ui/plots</extracomment>
        <translation>Nicht gezeigt: %1 bei oder unter null</translation>
    </message>
    <message>
        <source>So far: %1 J of work %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>Bisher: %1 J Arbeit %2</translation>
    </message>
    <message>
        <source>Last cycle: %1 J of work %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>Letzter Zyklus: %1 J Arbeit %2</translation>
    </message>
    <message>
        <source>in</source>
        <extracomment>ui/plots</extracomment>
        <translation>zugeführt</translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>ui/plots</extracomment>
        <translation>abgegeben</translation>
    </message>
    <message>
        <source>Last cycle: %1 J out, η = %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>Letzter Zyklus: %1 J abgegeben, η = %2</translation>
    </message>
    <message>
        <source>There is no piston</source>
        <extracomment>ui/plots</extracomment>
        <translation>Es gibt keinen Kolben</translation>
    </message>
    <message>
        <source>Isotherm</source>
        <extracomment>ui/plots</extracomment>
        <translation>Isotherme</translation>
    </message>
    <message>
        <source>Adiabat</source>
        <extracomment>ui/plots</extracomment>
        <translation>Adiabate</translation>
    </message>
    <message>
        <source>This area holds no gas</source>
        <extracomment>ui/plots</extracomment>
        <translation>Diese Fläche enthält kein Gas</translation>
    </message>
    <message>
        <source>Change of energy</source>
        <extracomment>ui/plots</extracomment>
        <translation>Energieänderung</translation>
    </message>
    <message>
        <source>Lost otherwise</source>
        <extracomment>ui/plots</extracomment>
        <translation>Sonstige Verluste</translation>
    </message>
    <message>
        <source>%1 = %2 at %3 s</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 = %2 bei %3 s</translation>
    </message>
    <message>
        <source>Held %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Gehalten %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <extracomment>ui/plots</extracomment>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Since the start</source>
        <extracomment>ui/plots</extracomment>
        <translation>Seit Beginn</translation>
    </message>
    <message>
        <source>Over the last %1 s</source>
        <extracomment>ui/plots</extracomment>
        <translation>In den letzten %1 s</translation>
    </message>
    <message>
        <source>A&amp;xes and Title…</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Achsen und Titel…</translation>
    </message>
    <message>
        <source>&amp;Save Plot as Picture…</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Diagramm als Bild speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy Plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>Diagramm &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Export Plot&apos;s Data…</source>
        <extracomment>ui/plots</extracomment>
        <translation>Diagrammdaten &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Hold Curves</source>
        <extracomment>ui/plots</extracomment>
        <translation>Kurven &amp;halten</translation>
    </message>
    <message>
        <source>Keep this run&apos;s curves and paths while others run; up to %1 runs</source>
        <extracomment>ui/plots</extracomment>
        <translation>Behält Kurven und Bahnen dieses Laufs, während andere laufen; bis zu %1 Läufe</translation>
    </message>
    <message>
        <source>C&amp;lear Held Curves</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Gehaltene Kurven löschen</translation>
    </message>
    <message>
        <source>&amp;Add Plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>D&amp;iagramm hinzufügen</translation>
    </message>
    <message>
        <source>Show another plot; up to %1 fit side by side</source>
        <extracomment>ui/plots</extracomment>
        <translation>Zeigt ein weiteres Diagramm; bis zu %1 passen nebeneinander</translation>
    </message>
    <message>
        <source>&amp;Remove Plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>Diag&amp;ramm entfernen</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <extracomment>ui/plots</extracomment>
        <translation>Energiebalken</translation>
    </message>
    <message>
        <source>Potential</source>
        <extracomment>ui/plots</extracomment>
        <translation>Potentiell</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <extracomment>ui/plots</extracomment>
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>ui/plots</extracomment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Translation</source>
        <extracomment>ui/plots</extracomment>
        <translation>Translation</translation>
    </message>
    <message>
        <source>Rotation</source>
        <extracomment>ui/plots</extracomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Lost to friction</source>
        <extracomment>ui/plots</extracomment>
        <translation>Verlust: Reibung</translation>
    </message>
    <message>
        <source>All lost</source>
        <extracomment>ui/plots</extracomment>
        <translation>Alle Verluste</translation>
    </message>
    <message>
        <source>In springs</source>
        <extracomment>ui/plots</extracomment>
        <translation>In Federn</translation>
    </message>
    <message>
        <source>Lost in impacts</source>
        <extracomment>ui/plots</extracomment>
        <translation>Verlust: Stöße</translation>
    </message>
    <message>
        <source>Lost to drag</source>
        <extracomment>ui/plots</extracomment>
        <translation>Verlust: Luft</translation>
    </message>
    <message>
        <source>Lost to flocking</source>
        <extracomment>ui/plots</extracomment>
        <translation>Verlust: Schwarm</translation>
    </message>
    <message>
        <source>Lost as heat</source>
        <extracomment>ui/plots</extracomment>
        <translation>Verlust: Wärme</translation>
    </message>
    <message>
        <source>Lost as work</source>
        <extracomment>ui/plots</extracomment>
        <translation>Verlust: Arbeit</translation>
    </message>
    <message>
        <source>Lost to edits</source>
        <extracomment>ui/plots</extracomment>
        <translation>Verlust: Eingriffe</translation>
    </message>
    <message>
        <source>Drag, damping</source>
        <extracomment>ui/plots</extracomment>
        <translation>Luft, Dämpfung</translation>
    </message>
    <message>
        <source>Select a ball that has a string, a rod or a spring</source>
        <extracomment>ui/plots</extracomment>
        <translation>Kugel mit Faden, Stab oder Feder wählen</translation>
    </message>
    <message>
        <source>Phase space, scaled</source>
        <extracomment>ui/plots</extracomment>
        <translation>Phasenraum, skaliert</translation>
    </message>
    <message>
        <source>Phase space, raw</source>
        <extracomment>ui/plots</extracomment>
        <translation>Phasenraum, unskaliert</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>ui/plots</extracomment>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Big</source>
        <extracomment>ui/plots</extracomment>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Wedge of positions</source>
        <extracomment>ui/plots</extracomment>
        <translation>Keil der Orte</translation>
    </message>
    <message>
        <source>Wedge, unfolded</source>
        <extracomment>ui/plots</extracomment>
        <translation>Keil, entfaltet</translation>
    </message>
    <message>
        <source>Phase space</source>
        <extracomment>ui/plots</extracomment>
        <translation>Phasenraum</translation>
    </message>
    <message>
        <source>Ball&apos;s position</source>
        <extracomment>ui/plots</extracomment>
        <translation>Ort der Kugel</translation>
    </message>
    <message>
        <source>Ball&apos;s velocity</source>
        <extracomment>ui/plots</extracomment>
        <translation>Geschwindigkeit der Kugel</translation>
    </message>
    <message>
        <source>Pressure against area</source>
        <extracomment>ui/plots</extracomment>
        <translation>Druck über Fläche</translation>
    </message>
    <message>
        <source>Heat, work and energy</source>
        <extracomment>ui/plots</extracomment>
        <translation>Wärme, Arbeit und Energie</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>Hidden until the reveal</source>
        <extracomment>ui/plots</extracomment>
        <translation>Verborgen bis zum Aufdecken</translation>
    </message>
    <message>
        <source>What to plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>Was aufgetragen wird</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <extracomment>ui/plots</extracomment>
        <translation>Senkrechte Achse</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <extracomment>ui/plots</extracomment>
        <translation>Waagerechte Achse</translation>
    </message>
    <message>
        <source>Save, copy or hold this plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>Dieses Diagramm speichern, kopieren oder halten</translation>
    </message>
    <message>
        <source>against</source>
        <extracomment>ui/plots</extracomment>
        <translation>über</translation>
    </message>
    <message>
        <source>This run</source>
        <extracomment>ui/plots</extracomment>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Name in a file or a command: %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Name in einer Datei oder einem Befehl: %1</translation>
    </message>
    <message>
        <source>Column in a file: %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Spalte in einer Datei: %1</translation>
    </message>
    <message>
        <source>Reset &amp;Zoom</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Magnify</source>
        <extracomment>ui/plots</extracomment>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show the rounding in the last digits, which is no loss of energy</source>
        <extracomment>ui/plots</extracomment>
        <translation>Zeigt die Rundung in den letzten Stellen, die kein Energieverlust ist</translation>
    </message>
    <message>
        <source>Plot of %1 against %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>Diagramm: %1 über %2</translation>
    </message>
    <message>
        <source>Collision %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Stoß %1</translation>
    </message>
    <message>
        <source>Just after collision %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Direkt nach Stoß %1</translation>
    </message>
    <message>
        <source>Just before collision %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Direkt vor Stoß %1</translation>
    </message>
    <message>
        <source>Peak</source>
        <extracomment>ui/plots</extracomment>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Trough</source>
        <extracomment>ui/plots</extracomment>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>No drift at all</source>
        <extracomment>ui/plots</extracomment>
        <translation>Keinerlei Drift</translation>
    </message>
    <message>
        <source>Flat: at rounding level, %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Flach: nur Rundung, %1</translation>
    </message>
    <message>
        <source>Magnified: at rounding level</source>
        <extracomment>ui/plots</extracomment>
        <translation>Vergrößert: nur Rundung</translation>
    </message>
    <message>
        <source>a frame could not be encoded</source>
        <extracomment>ui/record</extracomment>
        <translation>ein Bild ließ sich nicht kodieren</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>ui/record</extracomment>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Plays the run again from its start, with what you did on the way, and draws every frame.</source>
        <extracomment>ui/record</extracomment>
        <translation>Spielt den Lauf mit Ihren Eingriffen noch einmal von vorn ab und zeichnet jedes Bild.</translation>
    </message>
    <message>
        <source>Install ffmpeg for MP4 and GIF.</source>
        <extracomment>ui/record</extracomment>
        <translation>Für MP4 und GIF installieren Sie ffmpeg.</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <extracomment>ui/record</extracomment>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <extracomment>ui/record</extracomment>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>Numbered PNGs in a folder</source>
        <extracomment>ui/record</extracomment>
        <translation>Nummerierte PNGs in einem Ordner</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>Frames a &amp;second</source>
        <extracomment>ui/record</extracomment>
        <translation>Bilder pro &amp;Sekunde</translation>
    </message>
    <message>
        <source>To the &amp;last collision</source>
        <extracomment>ui/record</extracomment>
        <translation>Bis zum &amp;letzten Stoß</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Bis</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>Slow down where &amp;collisions crowd</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Verlangsamen, wo sich Stöße häufen</translation>
    </message>
    <message>
        <source>&amp;Dark background</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Dunkler Hintergrund</translation>
    </message>
    <message>
        <source>Pl&amp;ots</source>
        <extracomment>ui/record</extracomment>
        <translation>D&amp;iagramme</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Aufnehmen…</translation>
    </message>
    <message>
        <source>A GIF has at most %1 frames a second.</source>
        <extracomment>ui/record</extracomment>
        <translation>Ein GIF hat höchstens %1 Bilder pro Sekunde.</translation>
    </message>
    <message>
        <source>Record To</source>
        <extracomment>ui/record</extracomment>
        <translation>Aufnahme speichern unter</translation>
    </message>
    <message>
        <source>Recording</source>
        <extracomment>ui/record</extracomment>
        <translation>Aufnahme läuft</translation>
    </message>
    <message>
        <source>the recording would pass the limit of {} frames: end it earlier, or raise the speed</source>
        <extracomment>ui/record</extracomment>
        <translation>die Aufnahme überschritte die Grenze von {} Bildern: Beenden Sie sie früher oder erhöhen Sie das Tempo</translation>
    </message>
    <message>
        <source>&quot;{}&quot;: a recording&apos;s name must end in .mp4, .gif or .png</source>
        <extracomment>ui/record</extracomment>
        <translation>&quot;{}&quot;: Der Name einer Aufnahme muss auf .mp4, .gif oder .png enden</translation>
    </message>
    <message>
        <source>a recording&apos;s sides must be from {} to {} pixels, not {}</source>
        <extracomment>ui/record</extracomment>
        <translation>die Seiten einer Aufnahme müssen {} bis {} Pixel messen, nicht {}</translation>
    </message>
    <message>
        <source>a .{} recording must have from 1 to {} frames a second, not {}</source>
        <extracomment>ui/record</extracomment>
        <translation>eine Aufnahme als .{} muss 1 bis {} Bilder pro Sekunde haben, nicht {}</translation>
    </message>
    <message>
        <source>a recording&apos;s speed must be above 0, not {}</source>
        <extracomment>ui/record</extracomment>
        <translation>das Tempo einer Aufnahme muss über 0 liegen, nicht bei {}</translation>
    </message>
    <message>
        <source>a recording cannot end before time 0</source>
        <extracomment>ui/record</extracomment>
        <translation>eine Aufnahme kann nicht vor der Zeit 0 enden</translation>
    </message>
    <message>
        <source>They are numbered PNGs, as ffmpeg is not installed.</source>
        <extracomment>ui/record</extracomment>
        <translation>Es sind nummerierte PNGs, da ffmpeg nicht installiert ist.</translation>
    </message>
    <message>
        <source>They are %1x%2, as an MP4&apos;s sides must be even.</source>
        <extracomment>ui/record</extracomment>
        <translation>Sie messen %1x%2, da die Seiten eines MP4 gerade sein müssen.</translation>
    </message>
    <message>
        <source>This ffmpeg cannot encode H.264, so browsers may not play the video.</source>
        <extracomment>ui/record</extracomment>
        <translation>Dieses ffmpeg kann kein H.264 kodieren; Browser spielen das Video vielleicht nicht ab.</translation>
    </message>
    <message>
        <source>1 frame</source>
        <extracomment>ui/record</extracomment>
        <translation>1 Bild</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <extracomment>ui/record</extracomment>
        <translation>%1 Bilder</translation>
    </message>
    <message>
        <source>Recorded %1 in %2</source>
        <extracomment>ui/record</extracomment>
        <translation>%1 in %2 aufgenommen</translation>
    </message>
    <message>
        <source>there is not enough memory for a frame</source>
        <extracomment>ui/record</extracomment>
        <translation>der Speicher reicht nicht für ein Bild</translation>
    </message>
    <message>
        <source>the temporary folder cannot be used: %1</source>
        <extracomment>ui/record</extracomment>
        <translation>der temporäre Ordner ist nicht nutzbar: %1</translation>
    </message>
    <message>
        <source>ffmpeg did not start: %1</source>
        <extracomment>ui/record</extracomment>
        <translation>ffmpeg startete nicht: %1</translation>
    </message>
    <message>
        <source>ffmpeg failed. %1</source>
        <extracomment>ui/record</extracomment>
        <translation>ffmpeg schlug fehl. %1</translation>
    </message>
    <message>
        <source>%1 step %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1 Schritt %2</translation>
    </message>
    <message>
        <source>Largest energy drift so far</source>
        <extracomment>ui/studies</extracomment>
        <translation>Bisher größte Energiedrift</translation>
    </message>
    <message>
        <source>No drift at all: %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>Keinerlei Drift: %1</translation>
    </message>
    <message>
        <source>&amp;Logarithmic</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Logarithmisch</translation>
    </message>
    <message>
        <source>Compare Engines</source>
        <extracomment>ui/studies</extracomment>
        <translation>Verfahren vergleichen</translation>
    </message>
    <message>
        <source>The open scene goes from its start through every engine. Errors are measured against the most accurate one; for blocks, its count is proved.

Energy drift is the numerical error alone: what collisions and drag really take is left out.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Die offene Szene läuft von Anfang an durch jedes Verfahren. Fehler werden am genauesten gemessen; bei Klötzen ist dessen Anzahl bewiesen.

Die Energiedrift ist allein der numerische Fehler: Was Stöße und Luftwiderstand wirklich nehmen, zählt nicht dazu.</translation>
    </message>
    <message>
        <source>Energy drift against time</source>
        <extracomment>ui/studies</extracomment>
        <translation>Energiedrift über Zeit</translation>
    </message>
    <message>
        <source>Energy drift against collisions</source>
        <extracomment>ui/studies</extracomment>
        <translation>Energiedrift über Stöße</translation>
    </message>
    <message>
        <source>Untitled scene</source>
        <extracomment>ui/studies</extracomment>
        <translation>Unbenannte Szene</translation>
    </message>
    <message>
        <source>%1 of %2 engines done.</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1 von %2 Verfahren fertig.</translation>
    </message>
    <message>
        <source>Export &amp;Averages…</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Mittelwerte exportieren…</translation>
    </message>
    <message>
        <source>Measure</source>
        <extracomment>ui/studies</extracomment>
        <translation>Messen</translation>
    </message>
    <message>
        <source>The open scene runs from its start, with the changes that you made on the way. The table gives each average with one standard error.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Die offene Szene läuft von Anfang an, mit Ihren Eingriffen. Die Tabelle nennt jeden Mittelwert mit einem Standardfehler.</translation>
    </message>
    <message>
        <source>Name in a command: %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>Name in einem Befehl: %1</translation>
    </message>
    <message>
        <source>What to measure</source>
        <extracomment>ui/studies</extracomment>
        <translation>Was gemessen wird</translation>
    </message>
    <message>
        <source>measurements are of balls, and the open scene is of blocks.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Messungen gibt es für Kugeln, und die offene Szene hat Klötze.</translation>
    </message>
    <message>
        <source>Ran for %1 s.</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1 s simuliert.</translation>
    </message>
    <message>
        <source>The measurement appears here once it has run.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Die Messung erscheint hier, sobald sie gelaufen ist.</translation>
    </message>
    <message>
        <source>Quantity</source>
        <extracomment>ui/studies</extracomment>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Standard error</source>
        <extracomment>ui/studies</extracomment>
        <translation>Standardfehler</translation>
    </message>
    <message>
        <source>Theory</source>
        <extracomment>ui/studies</extracomment>
        <translation>Theorie</translation>
    </message>
    <message>
        <source>Stop at collision</source>
        <extracomment>ui/studies</extracomment>
        <translation>Halt bei Stoß</translation>
    </message>
    <message>
        <source>Stop just after this collision, if it comes first</source>
        <extracomment>ui/studies</extracomment>
        <translation>Hält direkt nach diesem Stoß an, falls er früher kommt</translation>
    </message>
    <message>
        <source>Follow ball</source>
        <extracomment>ui/studies</extracomment>
        <translation>Kugel verfolgen</translation>
    </message>
    <message>
        <source>Whose place, velocity and highest point are reported. Otherwise the first ball that is no peg</source>
        <extracomment>ui/studies</extracomment>
        <translation>Deren Ort, Geschwindigkeit und höchster Punkt berichtet werden. Sonst die erste Kugel, die kein Stift ist</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <extracomment>ui/studies</extracomment>
        <translation>Einlaufzeit</translation>
    </message>
    <message>
        <source>Averages and tables leave out this much of the start</source>
        <extracomment>ui/studies</extracomment>
        <translation>Mittelwerte und Tabellen lassen so viel vom Anfang aus</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>ui/studies</extracomment>
        <translation>Zeitfenster</translation>
    </message>
    <message>
        <source>How far back a recent average reaches, and the longest lag of the mean squared displacement. Otherwise a share of the run</source>
        <extracomment>ui/studies</extracomment>
        <translation>Wie weit ein aktueller Mittelwert zurückreicht, und der längste Zeitabstand der mittleren quadratischen Verschiebung. Sonst ein Anteil des Laufs</translation>
    </message>
    <message>
        <source>Count against mass ratio</source>
        <extracomment>ui/studies</extracomment>
        <translation>Stöße über Massenverhältnis</translation>
    </message>
    <message>
        <source>Two blocks and a wall</source>
        <extracomment>ui/studies</extracomment>
        <translation>Zwei Klötze und eine Wand</translation>
    </message>
    <message>
        <source>Error against time step, by integrator</source>
        <extracomment>ui/studies</extracomment>
        <translation>Fehler über Zeitschritt, je Integrator</translation>
    </message>
    <message>
        <source>A ball thrown through air</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ein Wurf durch Luft</translation>
    </message>
    <message>
        <source>Range against angle, with and without drag</source>
        <extracomment>ui/studies</extracomment>
        <translation>Weite über Winkel, mit und ohne Luft</translation>
    </message>
    <message>
        <source>A ball launched at 20 m/s</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ein Wurf mit 20 m/s</translation>
    </message>
    <message>
        <source>Pressure against number of balls</source>
        <extracomment>ui/studies</extracomment>
        <translation>Druck über Anzahl der Kugeln</translation>
    </message>
    <message>
        <source>A gas in a box</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ein Gas im Kasten</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/studies</extracomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled. %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>Abgebrochen. %1</translation>
    </message>
    <message>
        <source>Axes…</source>
        <extracomment>ui/studies</extracomment>
        <translation>Achsen…</translation>
    </message>
    <message>
        <source>The plot&apos;s title, scales and limits</source>
        <extracomment>ui/studies</extracomment>
        <translation>Titel, Skalen und Grenzen des Diagramms</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Export Plot&apos;s &amp;Data…</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Kurven exportieren…</translation>
    </message>
    <message>
        <source>&amp;Save Plot…</source>
        <extracomment>ui/studies</extracomment>
        <translation>B&amp;ild speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/studies</extracomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Otherwise blocks run to their last collision, and balls for 10 s</source>
        <extracomment>ui/studies</extracomment>
        <translation>Sonst laufen Klötze bis zum letzten Stoß und Kugeln 10 s lang</translation>
    </message>
    <message>
        <source>Measure &amp;errors</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Fehler messen</translation>
    </message>
    <message>
        <source>All colu&amp;mns</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Alle Spalten</translation>
    </message>
    <message>
        <source>Sweep</source>
        <extracomment>ui/studies</extracomment>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>The open scene</source>
        <extracomment>ui/studies</extracomment>
        <translation>Die offene Szene</translation>
    </message>
    <message>
        <source>Ready to run</source>
        <extracomment>ui/studies</extracomment>
        <translation>Startbereit</translation>
    </message>
    <message>
        <source>Or ask your own</source>
        <extracomment>ui/studies</extracomment>
        <translation>Oder eigene Frage</translation>
    </message>
    <message>
        <source>Sce&amp;ne</source>
        <extracomment>ui/studies</extracomment>
        <translation>S&amp;zene</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Variieren</translation>
    </message>
    <message>
        <source>&amp;And</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Und</translation>
    </message>
    <message>
        <source>Also run the most accurate engine, and report the differences</source>
        <extracomment>ui/studies</extracomment>
        <translation>Rechnet auch mit dem genauesten Verfahren und nennt die Unterschiede</translation>
    </message>
    <message>
        <source>More Questions</source>
        <extracomment>ui/studies</extracomment>
        <translation>Weitere Fragen</translation>
    </message>
    <message>
        <source>More &amp;Questions…</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Weitere Fragen…</translation>
    </message>
    <message>
        <source>Stop at a collision, follow a ball, leave out a warm-up or measure more</source>
        <extracomment>ui/studies</extracomment>
        <translation>Bei einem Stoß anhalten, eine Kugel verfolgen, eine Einlaufzeit auslassen oder mehr messen</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <extracomment>ui/studies</extracomment>
        <translation>Nichts weiter</translation>
    </message>
    <message>
        <source>&amp;Also find</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Auch bestimmen</translation>
    </message>
    <message>
        <source>1 / %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>1 / %1</translation>
    </message>
    <message>
        <source>A result</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ein Ergebnis</translation>
    </message>
    <message>
        <source>What is varied</source>
        <extracomment>ui/studies</extracomment>
        <translation>Was variiert wird</translation>
    </message>
    <message>
        <source>What to plot it against</source>
        <extracomment>ui/studies</extracomment>
        <translation>Worüber es aufgetragen wird</translation>
    </message>
    <message>
        <source>What to fit</source>
        <extracomment>ui/studies</extracomment>
        <translation>Was angepasst wird</translation>
    </message>
    <message>
        <source>No fit</source>
        <extracomment>ui/studies</extracomment>
        <translation>Keine Anpassung</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ausgleichsgerade</translation>
    </message>
    <message>
        <source>Fit a power law</source>
        <extracomment>ui/studies</extracomment>
        <translation>Potenzgesetz</translation>
    </message>
    <message>
        <source>Show every result in the table, not only the main ones</source>
        <extracomment>ui/studies</extracomment>
        <translation>Zeigt alle Ergebnisse in der Tabelle, nicht nur die wichtigsten</translation>
    </message>
    <message>
        <source>{} is varied twice; a pair counts as one value</source>
        <extracomment>ui/studies</extracomment>
        <translation>{} wird zweimal variiert; ein Paar zählt als ein Wert</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1 von %2 Läufen fertig</translation>
    </message>
    <message>
        <source>%1; %2 failed.</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1; %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Choose a sweep, and its results appear here.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Wählen Sie eine Messreihe; die Ergebnisse erscheinen hier.</translation>
    </message>
    <message>
        <source>Enskog</source>
        <extracomment>ui/studies</extracomment>
        <translation>Enskog</translation>
    </message>
    <message>
        <source>exponent %1, factor %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>Exponent %1, Faktor %2</translation>
    </message>
    <message>
        <source>slope %1, intercept %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>Steigung %1, Achsenabschnitt %2</translation>
    </message>
    <message>
        <source>%1, reduced χ² %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1, reduziertes χ² %2</translation>
    </message>
    <message>
        <source>Fitted %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>Angepasst: %1</translation>
    </message>
    <message>
        <source>Not shown: %1 with no value, or zero</source>
        <extracomment>ui/studies</extracomment>
        <translation>Nicht gezeigt: %1 ohne Wert oder null</translation>
    </message>
    <message>
        <source>Not shown: %1 with no value</source>
        <extracomment>ui/studies</extracomment>
        <translation>Nicht gezeigt: %1 ohne Wert</translation>
    </message>
    <message>
        <source>Too short for an error bar: %1 of the runs</source>
        <extracomment>ui/studies</extracomment>
        <translation>Zu kurz für einen Fehlerbalken: %1 der Läufe</translation>
    </message>
    <message>
        <source>A fit needs numbers at two or more x</source>
        <extracomment>ui/studies</extracomment>
        <translation>Eine Anpassung braucht Zahlen bei mindestens zwei x</translation>
    </message>
    <message>
        <source>What to vary</source>
        <extracomment>ui/studies</extracomment>
        <translation>Was variiert wird</translation>
    </message>
    <message>
        <source>Which one</source>
        <extracomment>ui/studies</extracomment>
        <translation>Welches</translation>
    </message>
    <message>
        <source>How the values are spaced</source>
        <extracomment>ui/studies</extracomment>
        <translation>Wie die Werte verteilt sind</translation>
    </message>
    <message>
        <source>Values</source>
        <extracomment>ui/studies</extracomment>
        <translation>Werte</translation>
    </message>
    <message>
        <source>no. </source>
        <extracomment>ui/studies</extracomment>
        <translation>Nr. </translation>
    </message>
    <message>
        <source>In equal steps</source>
        <extracomment>ui/studies</extracomment>
        <translation>In gleichen Schritten</translation>
    </message>
    <message>
        <source>In equal ratios (logarithmic)</source>
        <extracomment>ui/studies</extracomment>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Over a list</source>
        <extracomment>ui/studies</extracomment>
        <translation>Nach einer Liste</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <extracomment>ui/studies</extracomment>
        <translation>Nichts sonst</translation>
    </message>
    <message>
        <source>Pairs of corners, such as [[0,0],[5,10]], between commas.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Eckenpaare wie [[0,0],[5,10]], durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>With commas between: 1, 2.5, 10</source>
        <extracomment>ui/studies</extracomment>
        <translation>Durch Kommas getrennt: 1, 2.5, 10</translation>
    </message>
    <message>
        <source>%1 values: %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1 Werte: %2</translation>
    </message>
    <message>
        <source>From and To must differ.</source>
        <extracomment>ui/studies</extracomment>
        <translation>„Von“ und „Bis“ müssen verschieden sein.</translation>
    </message>
    <message>
        <source>For equal ratios, From and To must have one sign and not be 0.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Für gleiche Verhältnisse brauchen „Von“ und „Bis“ dasselbe Vorzeichen und dürfen nicht 0 sein.</translation>
    </message>
    <message>
        <source>Tick at least one value of “%1”.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Kreuzen Sie mindestens einen Wert von „%1“ an.</translation>
    </message>
    <message>
        <source>Rows copied: %1</source>
        <extracomment>ui/table</extracomment>
        <translation>Zeilen kopiert: %1</translation>
    </message>
    <message>
        <source>Follow playback</source>
        <extracomment>ui/table</extracomment>
        <translation>Mitlaufen</translation>
    </message>
    <message>
        <source>All digits</source>
        <extracomment>ui/table</extracomment>
        <translation>Alle Stellen</translation>
    </message>
    <message>
        <source>Go to row</source>
        <extracomment>ui/table</extracomment>
        <translation>Zu Zeile</translation>
    </message>
    <message>
        <source>&amp;Copy Selected Rows</source>
        <extracomment>ui/table</extracomment>
        <translation>&amp;Gewählte Zeilen kopieren</translation>
    </message>
    <message>
        <source>Go to</source>
        <extracomment>ui/table</extracomment>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>No collisions yet</source>
        <extracomment>ui/table</extracomment>
        <translation>Noch keine Stöße</translation>
    </message>
    <message>
        <source>The first %1 of endless collisions</source>
        <extracomment>ui/table</extracomment>
        <translation>Die ersten %1 von endlos vielen Stößen</translation>
    </message>
    <message>
        <source>Collisions: %1</source>
        <extracomment>ui/table</extracomment>
        <translation>Stöße: %1</translation>
    </message>
    <message>
        <source>This run has %1 collisions.</source>
        <extracomment>ui/table</extracomment>
        <translation>Dieser Lauf hat %1 Stöße.</translation>
    </message>
    <message>
        <source>There have been %1 collisions so far.</source>
        <extracomment>ui/table</extracomment>
        <translation>Bisher gab es %1 Stöße.</translation>
    </message>
    <message>
        <source>Select the rows to copy.</source>
        <extracomment>ui/table</extracomment>
        <translation>Wählen Sie die Zeilen zum Kopieren.</translation>
    </message>
    <message>
        <source>Up to %1 rows can be copied. For more, use Export Collisions.</source>
        <extracomment>ui/table</extracomment>
        <translation>Bis zu %1 Zeilen lassen sich kopieren. Für mehr gibt es „Stöße exportieren“.</translation>
    </message>
    <message>
        <source>there is no run to read, or no memory for it</source>
        <extracomment>ui/table</extracomment>
        <translation>es gibt keinen Lauf zum Lesen oder keinen Speicher dafür</translation>
    </message>
    <message>
        <source>Velocity just before the collision</source>
        <extracomment>ui/table</extracomment>
        <translation>Geschwindigkeit direkt vor dem Stoß</translation>
    </message>
    <message>
        <source>Velocity just after the collision</source>
        <extracomment>ui/table</extracomment>
        <translation>Geschwindigkeit direkt nach dem Stoß</translation>
    </message>
    <message>
        <source>
No.</source>
        <extracomment>ui/table</extracomment>
        <translation>
Nr.</translation>
    </message>
    <message>
        <source>The collision&apos;s number</source>
        <extracomment>ui/table</extracomment>
        <translation>Die Nummer des Stoßes</translation>
    </message>
    <message>
        <source>Time
(s)</source>
        <extracomment>ui/table</extracomment>
        <translation>Zeit
(s)</translation>
    </message>
    <message>
        <source>When it happened</source>
        <extracomment>ui/table</extracomment>
        <translation>Wann er geschah</translation>
    </message>
    <message>
        <source>
Kind</source>
        <extracomment>ui/table</extracomment>
        <translation>
Art</translation>
    </message>
    <message>
        <source>Between a pair of bodies, or with a wall or a piston</source>
        <extracomment>ui/table</extracomment>
        <translation>Zwischen zwei Körpern oder mit einer Wand oder einem Kolben</translation>
    </message>
    <message>
        <source>Position (m)
Small</source>
        <extracomment>ui/table</extracomment>
        <translation>Ort (m)
Klein</translation>
    </message>
    <message>
        <source>The small block&apos;s left face</source>
        <extracomment>ui/table</extracomment>
        <translation>Die linke Seite des kleinen Klotzes</translation>
    </message>
    <message>
        <source>Position (m)
Big</source>
        <extracomment>ui/table</extracomment>
        <translation>Ort (m)
Groß</translation>
    </message>
    <message>
        <source>The big block&apos;s left face</source>
        <extracomment>ui/table</extracomment>
        <translation>Die linke Seite des großen Klotzes</translation>
    </message>
    <message>
        <source>Velocity before (m/s)
Small</source>
        <extracomment>ui/table</extracomment>
        <translation>v vorher (m/s)
Klein</translation>
    </message>
    <message>
        <source>Velocity before (m/s)
Big</source>
        <extracomment>ui/table</extracomment>
        <translation>v vorher (m/s)
Groß</translation>
    </message>
    <message>
        <source>Velocity after (m/s)
Small</source>
        <extracomment>ui/table</extracomment>
        <translation>v nachher (m/s)
Klein</translation>
    </message>
    <message>
        <source>Velocity after (m/s)
Big</source>
        <extracomment>ui/table</extracomment>
        <translation>v nachher (m/s)
Groß</translation>
    </message>
    <message>
        <source>Momentum
(kg·m/s)</source>
        <extracomment>ui/table</extracomment>
        <translation>Impuls
(kg·m/s)</translation>
    </message>
    <message>
        <source>Both blocks&apos; momentum, after</source>
        <extracomment>ui/table</extracomment>
        <translation>Impuls beider Klötze, nachher</translation>
    </message>
    <message>
        <source>Energy
(J)</source>
        <extracomment>ui/table</extracomment>
        <translation>Energie
(J)</translation>
    </message>
    <message>
        <source>Both blocks&apos; energy, after</source>
        <extracomment>ui/table</extracomment>
        <translation>Energie beider Klötze, nachher</translation>
    </message>
    <message>
        <source>Balls
A</source>
        <extracomment>ui/table</extracomment>
        <translation>Kugeln
A</translation>
    </message>
    <message>
        <source>The first ball&apos;s number</source>
        <extracomment>ui/table</extracomment>
        <translation>Die Nummer der ersten Kugel</translation>
    </message>
    <message>
        <source>Balls
B</source>
        <extracomment>ui/table</extracomment>
        <translation>Kugeln
B</translation>
    </message>
    <message>
        <source>The second ball&apos;s number</source>
        <extracomment>ui/table</extracomment>
        <translation>Die Nummer der zweiten Kugel</translation>
    </message>
    <message>
        <source>Contact (m)
x</source>
        <extracomment>ui/table</extracomment>
        <translation>Kontakt (m)
x</translation>
    </message>
    <message>
        <source>The point of contact</source>
        <extracomment>ui/table</extracomment>
        <translation>Der Berührpunkt</translation>
    </message>
    <message>
        <source>Contact (m)
y</source>
        <extracomment>ui/table</extracomment>
        <translation>Kontakt (m)
y</translation>
    </message>
    <message>
        <source>A before (m/s)
vx</source>
        <extracomment>ui/table</extracomment>
        <translation>A vorher (m/s)
vx</translation>
    </message>
    <message>
        <source>A before (m/s)
vy</source>
        <extracomment>ui/table</extracomment>
        <translation>A vorher (m/s)
vy</translation>
    </message>
    <message>
        <source>B before (m/s)
vx</source>
        <extracomment>ui/table</extracomment>
        <translation>B vorher (m/s)
vx</translation>
    </message>
    <message>
        <source>B before (m/s)
vy</source>
        <extracomment>ui/table</extracomment>
        <translation>B vorher (m/s)
vy</translation>
    </message>
    <message>
        <source>A after (m/s)
vx</source>
        <extracomment>ui/table</extracomment>
        <translation>A nachher (m/s)
vx</translation>
    </message>
    <message>
        <source>A after (m/s)
vy</source>
        <extracomment>ui/table</extracomment>
        <translation>A nachher (m/s)
vy</translation>
    </message>
    <message>
        <source>B after (m/s)
vx</source>
        <extracomment>ui/table</extracomment>
        <translation>B nachher (m/s)
vx</translation>
    </message>
    <message>
        <source>B after (m/s)
vy</source>
        <extracomment>ui/table</extracomment>
        <translation>B nachher (m/s)
vy</translation>
    </message>
    <message>
        <source>Impulse
(N·s)</source>
        <extracomment>ui/table</extracomment>
        <translation>Kraftstoß
(N·s)</translation>
    </message>
    <message>
        <source>The size of the impulse</source>
        <extracomment>ui/table</extracomment>
        <translation>Der Betrag des Kraftstoßes</translation>
    </message>
    <message>
        <source>Energy
lost (J)</source>
        <extracomment>ui/table</extracomment>
        <translation>Energie-
verlust (J)</translation>
    </message>
    <message>
        <source>The energy that this collision took</source>
        <extracomment>ui/table</extracomment>
        <translation>Die Energie, die dieser Stoß nahm</translation>
    </message>
    <message>
        <source>A spin (rad/s)
before</source>
        <extracomment>ui/table</extracomment>
        <translation>A Drehrate (rad/s)
vorher</translation>
    </message>
    <message>
        <source>Anticlockwise, just before the collision</source>
        <extracomment>ui/table</extracomment>
        <translation>Gegen den Uhrzeigersinn, direkt vor dem Stoß</translation>
    </message>
    <message>
        <source>A spin (rad/s)
after</source>
        <extracomment>ui/table</extracomment>
        <translation>A Drehrate (rad/s)
nachher</translation>
    </message>
    <message>
        <source>Anticlockwise, just after the collision</source>
        <extracomment>ui/table</extracomment>
        <translation>Gegen den Uhrzeigersinn, direkt nach dem Stoß</translation>
    </message>
    <message>
        <source>B spin (rad/s)
before</source>
        <extracomment>ui/table</extracomment>
        <translation>B Drehrate (rad/s)
vorher</translation>
    </message>
    <message>
        <source>B spin (rad/s)
after</source>
        <extracomment>ui/table</extracomment>
        <translation>B Drehrate (rad/s)
nachher</translation>
    </message>
    <message>
        <source>Friction
(N·s)</source>
        <extracomment>ui/table</extracomment>
        <translation>Reibung
(N·s)</translation>
    </message>
    <message>
        <source>The size of the impulse along the surfaces</source>
        <extracomment>ui/table</extracomment>
        <translation>Der Betrag des Kraftstoßes entlang der Oberflächen</translation>
    </message>
    <message>
        <source>%1
Column in a file: %2</source>
        <extracomment>ui/table</extracomment>
        <translation>%1
Spalte in einer Datei: %2</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <extracomment>ui/tasks</extracomment>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <extracomment>ui/tasks</extracomment>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Unfinished Work</source>
        <extracomment>ui/tasks</extracomment>
        <translation>Unfertige Arbeit</translation>
    </message>
    <message>
        <source>Quitting now cancels this:
%1</source>
        <extracomment>ui/tasks</extracomment>
        <translation>Jetzt zu beenden bricht dies ab:
%1</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <extracomment>ui/tasks</extracomment>
        <translation>&amp;Trotzdem beenden</translation>
    </message>
    <message>
        <source>&amp;Keep Working</source>
        <extracomment>ui/tasks</extracomment>
        <translation>&amp;Weiterarbeiten</translation>
    </message>
    <message>
        <source>{} is not a number: thousands come in groups of three digits</source>
        <extracomment>ui/text</extracomment>
        <translation>{} ist keine Zahl: Tausender stehen in Dreiergruppen</translation>
    </message>
    <message>
        <source>type a number, such as 0.5, 1e12, 1/60 or 100^50</source>
        <extracomment>ui/text</extracomment>
        <translation>geben Sie eine Zahl ein, etwa 0.5, 1e12, 1/60 oder 100^50</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>ui/text</extracomment>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>semi-implicit Euler</source>
        <extracomment>ui/text</extracomment>
        <translation>semi-impliziter Euler</translation>
    </message>
    <message>
        <source>time up</source>
        <extracomment>ui/text</extracomment>
        <translation>Zeit um</translation>
    </message>
    <message>
        <source>walls</source>
        <extracomment>ui/text</extracomment>
        <translation>Wände</translation>
    </message>
    <message>
        <source>wrap</source>
        <extracomment>ui/text</extracomment>
        <translation>periodisch</translation>
    </message>
    <message>
        <source>open</source>
        <extracomment>ui/text</extracomment>
        <translation>offen</translation>
    </message>
    <message>
        <source>string</source>
        <extracomment>ui/text</extracomment>
        <translation>Faden</translation>
    </message>
    <message>
        <source>rod</source>
        <extracomment>ui/text</extracomment>
        <translation>Stab</translation>
    </message>
    <message>
        <source>spring</source>
        <extracomment>ui/text</extracomment>
        <translation>Feder</translation>
    </message>
    <message>
        <source>between</source>
        <extracomment>ui/text</extracomment>
        <translation>dazwischen</translation>
    </message>
    <message>
        <source>impulse</source>
        <extracomment>ui/text</extracomment>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>swap</source>
        <extracomment>ui/text</extracomment>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>pair</source>
        <extracomment>ui/text</extracomment>
        <translation>Paar</translation>
    </message>
    <message>
        <source>wall</source>
        <extracomment>ui/text</extracomment>
        <translation>Wand</translation>
    </message>
    <message>
        <source>piston</source>
        <extracomment>ui/text</extracomment>
        <translation>Kolben</translation>
    </message>
    <message>
        <source>separated</source>
        <extracomment>ui/text</extracomment>
        <translation>getrennt</translation>
    </message>
    <message>
        <source>collapsed</source>
        <extracomment>ui/text</extracomment>
        <translation>kollabiert</translation>
    </message>
    <message>
        <source>stalled</source>
        <extracomment>ui/text</extracomment>
        <translation>festgefahren</translation>
    </message>
    <message>
        <source>escaped</source>
        <extracomment>ui/text</extracomment>
        <translation>entwichen</translation>
    </message>
    <message>
        <source>collision</source>
        <extracomment>ui/text</extracomment>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>ui/text</extracomment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>an owner and its quantity</comment>
        <extracomment>Whose, then what: &quot;Big block&quot;, &quot;mass&quot;. Outside English the second keeps its capital.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1
Key in a file: %2</source>
        <extracomment>ui/text</extracomment>
        <translation>%1
Schlüssel in einer Datei: %2</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>ui/text</extracomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>ui/text</extracomment>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1 to %2%3</source>
        <extracomment>ui/text</extracomment>
        <translation>%1 bis %2%3</translation>
    </message>
    <message>
        <source>the whole box</source>
        <extracomment>ui/text</extracomment>
        <translation>der ganze Kasten</translation>
    </message>
    <message>
        <source>%1…%2 (%3 digits)</source>
        <extracomment>ui/text</extracomment>
        <translation>%1…%2 (%3 Stellen)</translation>
    </message>
    <message>
        <source>Switch Gravity Off</source>
        <extracomment>ui/tools</extracomment>
        <translation>Gravitation ausschalten</translation>
    </message>
    <message>
        <source>Point Gravity</source>
        <extracomment>ui/tools</extracomment>
        <translation>Gravitation ausrichten</translation>
    </message>
    <message>
        <source>%1 %2 at %3°</source>
        <extracomment>ui/tools</extracomment>
        <translation>%1 %2 unter %3°</translation>
    </message>
    <message>
        <source>Tape</source>
        <extracomment>ui/tools</extracomment>
        <translation>Maßband</translation>
    </message>
    <message>
        <source>Measure with the Tape</source>
        <extracomment>ui/tools</extracomment>
        <translation>Mit dem Maßband messen</translation>
    </message>
    <message>
        <source>Drag between two points. A click clears it.</source>
        <extracomment>ui/tools</extracomment>
        <translation>Zwischen zwei Punkten ziehen. Klick löscht.</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>ui/tools</extracomment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>ui/tools</extracomment>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Select and Throw</source>
        <extracomment>ui/tools</extracomment>
        <translation>Wählen und werfen</translation>
    </message>
    <message>
        <source>Click an object for its values, or drag it.</source>
        <extracomment>ui/tools</extracomment>
        <translation>Objekt anklicken für seine Werte, oder ziehen.</translation>
    </message>
    <message>
        <source>The right button erases with any tool. The wheel sizes the brush.</source>
        <extracomment>ui/tools</extracomment>
        <translation>Die rechte Taste löscht mit jedem Werkzeug. Das Rad ändert die Größe.</translation>
    </message>
    <message>
        <source>vx</source>
        <extracomment>ui/tools</extracomment>
        <translation>vx</translation>
    </message>
    <message>
        <source>vy</source>
        <extracomment>ui/tools</extracomment>
        <translation>vy</translation>
    </message>
    <message>
        <source>The size of the brush that the right button erases with</source>
        <extracomment>ui/tools</extracomment>
        <translation>Die Größe des Radierers der rechten Taste</translation>
    </message>
    <message>
        <source>Eraser</source>
        <extracomment>ui/tools</extracomment>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>ui/tools</extracomment>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Overlays: labels, arrows, trails, marks and the grid</source>
        <extracomment>ui/tools</extracomment>
        <translation>Einblendungen: Beschriftungen, Pfeile, Spuren, Marken und Gitter</translation>
    </message>
    <message>
        <source>A string can go slack, a rod keeps its length, and a spring stretches</source>
        <extracomment>ui/tools</extracomment>
        <translation>Ein Faden kann erschlaffen, ein Stab behält seine Länge, eine Feder dehnt sich</translation>
    </message>
    <message>
        <source>Snap to the Grid</source>
        <extracomment>ui/tools</extracomment>
        <translation>Am Gitter einrasten</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <extracomment>ui/tools</extracomment>
        <translation>Am Gitter einrasten</translation>
    </message>
    <message>
        <source>What is drawn, placed or moved lands on the grid (N)</source>
        <extracomment>ui/tools</extracomment>
        <translation>Was gezeichnet, gesetzt oder verschoben wird, landet auf dem Gitter (N)</translation>
    </message>
    <message>
        <source>The spread of each velocity component, or an exact temperature</source>
        <extracomment>ui/tools</extracomment>
        <translation>Die Streuung jeder Geschwindigkeitskomponente oder eine exakte Temperatur</translation>
    </message>
    <message>
        <source>Carom scenes (*.toml);;All files (*)</source>
        <extracomment>ui/window</extracomment>
        <translation>Carom-Szenen (*.toml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Szene öffnen</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <extracomment>ui/window</extracomment>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Import Balls</source>
        <extracomment>ui/window</extracomment>
        <translation>Kugeln importieren</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <extracomment>ui/window</extracomment>
        <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <extracomment>ui/window</extracomment>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>the scene was changed meanwhile, so import the table again.</source>
        <extracomment>ui/window</extracomment>
        <translation>die Szene wurde inzwischen geändert; importieren Sie die Tabelle erneut.</translation>
    </message>
    <message>
        <source>Balls imported: %1.</source>
        <extracomment>ui/window</extracomment>
        <translation>Kugeln importiert: %1.</translation>
    </message>
    <message>
        <source>Save This Moment as a Scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Diesen Moment als Szene speichern</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <extracomment>ui/window</extracomment>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <extracomment>ui/window</extracomment>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>scene</source>
        <extracomment>ui/window</extracomment>
        <translation>szene</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Szene speichern</translation>
    </message>
    <message>
        <source>You changed this scene while it ran. What should be saved?</source>
        <extracomment>ui/window</extracomment>
        <translation>Sie haben diese Szene während des Laufs geändert. Was soll gespeichert werden?</translation>
    </message>
    <message>
        <source>This moment is a new scene with all that is in the pane now. The start is where Restart goes: the motion is rewound, and what you built stays. %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Dieser Moment ist eine neue Szene mit allem, was jetzt im Versuch ist. Der Anfang ist das Ziel von „Neu starten“: Die Bewegung wird zurückgespult, und was Sie gebaut haben, bleibt. %1</translation>
    </message>
    <message>
        <source>This &amp;Moment…</source>
        <extracomment>ui/window</extracomment>
        <translation>Dieser &amp;Moment…</translation>
    </message>
    <message>
        <source>The &amp;Start</source>
        <extracomment>ui/window</extracomment>
        <translation>Der An&amp;fang</translation>
    </message>
    <message>
        <source>The &amp;Run</source>
        <extracomment>ui/window</extracomment>
        <translation>Der &amp;Lauf</translation>
    </message>
    <message>
        <source>The run is the first start, with your changes scheduled at the times when you made them. %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Der Lauf ist der erste Anfang, mit Ihren Änderungen geplant für die Zeiten, zu denen Sie sie machten. %1</translation>
    </message>
    <message>
        <source>You have gone back in time, so this moment lacks your later changes. To have them, save the start, or cancel and go forward past %1 s.</source>
        <extracomment>ui/window</extracomment>
        <translation>Sie sind in der Zeit zurückgegangen, daher fehlen diesem Moment Ihre späteren Änderungen. Um sie zu behalten, speichern Sie den Anfang, oder brechen Sie ab und gehen Sie über %1 s hinaus.</translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <extracomment>ui/window</extracomment>
        <translation>Szene speichern unter</translation>
    </message>
    <message>
        <source>Schedule the Changes</source>
        <extracomment>ui/window</extracomment>
        <translation>Änderungen planen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <extracomment>ui/window</extracomment>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>%1[*] – Carom</source>
        <extracomment>ui/window</extracomment>
        <translation>%1[*] – Carom</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>ui/window</extracomment>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Search: blocks, gas, energy…</source>
        <extracomment>ui/window</extracomment>
        <translation>Suchen: Klötze, Gas, Energie…</translation>
    </message>
    <message>
        <source>All topics</source>
        <extracomment>ui/window</extracomment>
        <translation>Alle Themen</translation>
    </message>
    <message>
        <source>Topics</source>
        <extracomment>ui/window</extracomment>
        <translation>Themen</translation>
    </message>
    <message>
        <source>naive</source>
        <extracomment>ui/window</extracomment>
        <translation>naive</translation>
    </message>
    <message>
        <source>No preset has these words</source>
        <extracomment>ui/window</extracomment>
        <translation>Kein Beispiel enthält diese Wörter</translation>
    </message>
    <message>
        <source>Counting π</source>
        <extracomment>ui/window</extracomment>
        <translation>π zählen</translation>
    </message>
    <message>
        <source>Falling and flying</source>
        <extracomment>ui/window</extracomment>
        <translation>Fallen und Fliegen</translation>
    </message>
    <message>
        <source>Rolling and sliding</source>
        <extracomment>ui/window</extracomment>
        <translation>Rollen und Gleiten</translation>
    </message>
    <message>
        <source>Strings and springs</source>
        <extracomment>ui/window</extracomment>
        <translation>Fäden und Federn</translation>
    </message>
    <message>
        <source>Chaos</source>
        <extracomment>ui/window</extracomment>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Gases</source>
        <extracomment>ui/window</extracomment>
        <translation>Gase</translation>
    </message>
    <message>
        <source>Heat and work</source>
        <extracomment>ui/window</extracomment>
        <translation>Wärme und Arbeit</translation>
    </message>
    <message>
        <source>Piles and crowds</source>
        <extracomment>ui/window</extracomment>
        <translation>Haufen und Schwärme</translation>
    </message>
    <message>
        <source>Numerical methods</source>
        <extracomment>ui/window</extracomment>
        <translation>Numerische Verfahren</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>ui/window</extracomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Go to Time</source>
        <extracomment>ui/window</extracomment>
        <translation>Zu Zeit gehen</translation>
    </message>
    <message>
        <source>Go to Collision</source>
        <extracomment>ui/window</extracomment>
        <translation>Zu Stoß gehen</translation>
    </message>
    <message>
        <source>A time in the past or the future, such as 2.5 or 1/60.</source>
        <extracomment>ui/window</extracomment>
        <translation>Eine Zeit in Vergangenheit oder Zukunft, etwa 2.5 oder 1/60.</translation>
    </message>
    <message>
        <source>A number of any length, such as 157 or 10^40.</source>
        <extracomment>ui/window</extracomment>
        <translation>Eine Zahl beliebiger Länge, etwa 157 oder 10^40.</translation>
    </message>
    <message>
        <source> The last is %1.</source>
        <extracomment>ui/window</extracomment>
        <translation> Der letzte ist %1.</translation>
    </message>
    <message>
        <source>The blocks collide only %1 times.</source>
        <extracomment>ui/window</extracomment>
        <translation>Die Klötze stoßen nur %1 Mal.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>This translation&apos;s entry in View → Language: its own name, and not the word for English.</extracomment>
        <translation>Deutsch (von einem KI-Modell übersetzt, noch ungeprüft)</translation>
    </message>
    <message>
        <source>Carom will be in English from its next start.</source>
        <extracomment>With this translation&apos;s language in place of English.</extracomment>
        <translation>Carom ist ab dem nächsten Start auf Deutsch. Die Übersetzung stammt von einem KI-Modell und ist noch ungeprüft. Das Handbuch bleibt englisch.</translation>
    </message>
    <message>
        <source>The language changes at Carom&apos;s next start.</source>
        <extracomment>ui/window</extracomment>
        <translation>Die Sprache wechselt beim nächsten Start von Carom.</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Wie das System</translation>
    </message>
    <message>
        <source>Keep the Plots and Overlays</source>
        <extracomment>ui/window</extracomment>
        <translation>Diagramme und Einblendungen behalten</translation>
    </message>
    <message>
        <source>To save memory, Undo keeps only the last %1 of your changes.</source>
        <extracomment>ui/window</extracomment>
        <translation>Um Speicher zu sparen, behält „Rückgängig“ nur Ihre letzten %1 Änderungen.</translation>
    </message>
    <message>
        <source>Hidden Values</source>
        <extracomment>ui/window</extracomment>
        <translation>Verborgene Werte</translation>
    </message>
    <message>
        <source>This shows what the lesson hides. Reveal it?</source>
        <extracomment>ui/window</extracomment>
        <translation>Das zeigt, was die Lektion verbirgt. Aufdecken?</translation>
    </message>
    <message>
        <source>&amp;Reveal</source>
        <extracomment>ui/window</extracomment>
        <translation>Au&amp;fdecken</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Galerie…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>ui/window</extracomment>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Import Balls…</source>
        <extracomment>ui/window</extracomment>
        <translation>Kugeln &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <extracomment>ui/window</extracomment>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save This &amp;Moment as a Scene…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Diesen Moment als Szene speichern…</translation>
    </message>
    <message>
        <source>Prepare a &amp;Lesson…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Lektion vorbereiten…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Copy P&amp;icture of the Pane</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Bild des Versuchs kopieren</translation>
    </message>
    <message>
        <source>Scene &amp;Settings…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Szeneneinstellungen…</translation>
    </message>
    <message>
        <source>All Settings</source>
        <extracomment>ui/window</extracomment>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Scene Panel</source>
        <extracomment>ui/window</extracomment>
        <translation>S&amp;zenenleiste</translation>
    </message>
    <message>
        <source>Collision &amp;Table</source>
        <extracomment>ui/window</extracomment>
        <translation>S&amp;toßtabelle</translation>
    </message>
    <message>
        <source>Collision &amp;Card</source>
        <extracomment>ui/window</extracomment>
        <translation>St&amp;oßkarte</translation>
    </message>
    <message>
        <source>P&amp;lots</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Diagramme</translation>
    </message>
    <message>
        <source>Pre&amp;dicted Count</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Vorhergesagte Anzahl</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Plots</source>
        <extracomment>ui/window</extracomment>
        <translation>Dia&amp;gramme</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Compare Engines…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Verfahren vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Sweep…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Messreihe…</translation>
    </message>
    <message>
        <source>&amp;Measure…</source>
        <extracomment>ui/window</extracomment>
        <translation>M&amp;essen…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Carom &amp;Help</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Carom-Hilfe</translation>
    </message>
    <message>
        <source>&amp;Why the Blocks Count π</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Warum die Klötze π zählen</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <extracomment>ui/window</extracomment>
        <translation>Ü&amp;ber Carom</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Re&amp;veal Hidden Values</source>
        <extracomment>ui/window</extracomment>
        <translation>Verborgene &amp;Werte aufdecken</translation>
    </message>
    <message>
        <source>&amp;Export Collisions…</source>
        <extracomment>ui/window</extracomment>
        <translation>Stöße &amp;exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Trajectories…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Trajektorien exportieren…</translation>
    </message>
    <message>
        <source>Save &amp;Picture of the Pane…</source>
        <extracomment>ui/window</extracomment>
        <translation>Bild des &amp;Versuchs speichern…</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Aufnehmen…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>Stop Presenting</source>
        <extracomment>ui/window</extracomment>
        <translation>Präsentation beenden</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <extracomment>ui/window</extracomment>
        <translation>Abspielen oder anhalten (Leertaste)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Follow the &amp;Action</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Dem Geschehen folgen</translation>
    </message>
    <message>
        <source>Follow the action: slow down where collisions crowd (Ctrl+F)</source>
        <extracomment>ui/window</extracomment>
        <translation>Dem Geschehen folgen: verlangsamen, wo sich Stöße häufen (Strg+F)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Stumm</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>Run to the &amp;End</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Bis zum Ende</translation>
    </message>
    <message>
        <source>Pre&amp;vious Collision</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Voriger Stoß</translation>
    </message>
    <message>
        <source>&amp;Next Collision</source>
        <extracomment>ui/window</extracomment>
        <translation>Näc&amp;hster Stoß</translation>
    </message>
    <message>
        <source>One Frame &amp;Back</source>
        <extracomment>ui/window</extracomment>
        <translation>Ein Bild &amp;zurück</translation>
    </message>
    <message>
        <source>One Frame &amp;On</source>
        <extracomment>ui/window</extracomment>
        <translation>E&amp;in Bild vor</translation>
    </message>
    <message>
        <source>&amp;Go to Collision…</source>
        <extracomment>ui/window</extracomment>
        <translation>Zu Stoß &amp;gehen…</translation>
    </message>
    <message>
        <source>Go to &amp;Time…</source>
        <extracomment>ui/window</extracomment>
        <translation>Z&amp;u Zeit gehen…</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <extracomment>ui/window</extracomment>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>Rea&amp;l Time</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Echtzeit</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <extracomment>ui/window</extracomment>
        <translation>Keine Dateien</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>No copy is being kept for crash recovery: %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Es wird keine Kopie zur Wiederherstellung angelegt: %1</translation>
    </message>
    <message>
        <source>cannot write to %1</source>
        <extracomment>ui/window</extracomment>
        <translation>in %1 lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>Recover Scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Szene wiederherstellen</translation>
    </message>
    <message>
        <source>Carom did not close properly. Recover the changes to %1, last made %2?</source>
        <extracomment>ui/window</extracomment>
        <translation>Carom wurde nicht richtig beendet. Die Änderungen wiederherstellen (%1, zuletzt %2)?</translation>
    </message>
    <message>
        <source>an unsaved scene</source>
        <extracomment>ui/window</extracomment>
        <translation>eine ungespeicherte Szene</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Stop where the run is now (Space)</source>
        <extracomment>ui/window</extracomment>
        <translation>Anhalten, wo der Lauf gerade ist (Leertaste)</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <extracomment>ui/window</extracomment>
        <translation>t = %1 s</translation>
    </message>
    <message>
        <source>Press Space to play, or F1 for help.</source>
        <extracomment>ui/window</extracomment>
        <translation>Leertaste zum Abspielen, F1 für Hilfe.</translation>
    </message>
    <message>
        <source>Engine: %1 (auto)</source>
        <extracomment>ui/window</extracomment>
        <translation>Verfahren: %1 (auto)</translation>
    </message>
    <message>
        <source>Engine: %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Verfahren: %1</translation>
    </message>
    <message>
        <source>, %1 s in time steps</source>
        <extracomment>ui/window</extracomment>
        <translation>, %1 s in Zeitschritten</translation>
    </message>
    <message>
        <source>Physics cannot keep up: %1× real time</source>
        <extracomment>ui/window</extracomment>
        <translation>Die Physik kommt nicht nach: %1× Echtzeit</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <extracomment>ui/window</extracomment>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Hide Again</source>
        <extracomment>ui/window</extracomment>
        <translation>Wieder verbergen</translation>
    </message>
    <message>
        <source>Reveal</source>
        <extracomment>ui/window</extracomment>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>ui/window</extracomment>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Where the timeline ends</source>
        <extracomment>ui/window</extracomment>
        <translation>Wo die Zeitleiste endet</translation>
    </message>
    <message>
        <source>What the timeline measures</source>
        <extracomment>ui/window</extracomment>
        <translation>Was die Zeitleiste misst</translation>
    </message>
    <message>
        <source>By time</source>
        <extracomment>ui/window</extracomment>
        <translation>Nach Zeit</translation>
    </message>
    <message>
        <source>By collision</source>
        <extracomment>ui/window</extracomment>
        <translation>Nach Stößen</translation>
    </message>
    <message>
        <source>is switched off</source>
        <extracomment>ui/window</extracomment>
        <translation>wird ausgeschaltet</translation>
    </message>
    <message>
        <source>becomes %1</source>
        <extracomment>ui/window</extracomment>
        <translation>wird %1</translation>
    </message>
    <message>
        <source>At %1 s: %2 %3</source>
        <extracomment>ui/window</extracomment>
        <translation>Bei %1 s: %2 %3</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>ui/window</extracomment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <extracomment>ui/window</extracomment>
        <translation>Abspieltempo</translation>
    </message>
    <message>
        <source>Playback speed ([ and ]). It never changes the result.</source>
        <extracomment>ui/window</extracomment>
        <translation>Abspieltempo ([ und ]). Es ändert nie das Ergebnis.</translation>
    </message>
    <message>
        <source>Collision Table</source>
        <extracomment>ui/window</extracomment>
        <translation>Stoßtabelle</translation>
    </message>
    <message>
        <source>Collision Card</source>
        <extracomment>ui/window</extracomment>
        <translation>Stoßkarte</translation>
    </message>
    <message>
        <source>Not kept: %1.</source>
        <extracomment>ui/worker</extracomment>
        <translation>Nicht übernommen: %1.</translation>
    </message>
    <message>
        <source>There is no proved count: %1</source>
        <extracomment>ui/worker</extracomment>
        <translation>Es gibt keine bewiesene Anzahl: %1</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>ui/worker</extracomment>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>%1 Undo brings the run back.</source>
        <extracomment>ui/worker</extracomment>
        <translation>%1 „Rückgängig“ holt den Lauf zurück.</translation>
    </message>
    <message>
        <source>There is not enough memory to show the run.</source>
        <extracomment>ui/worker</extracomment>
        <translation>Der Speicher reicht nicht, um den Lauf zu zeigen.</translation>
    </message>
    <message>
        <source>Nothing collided in %1 s.</source>
        <extracomment>ui/worker</extracomment>
        <translation>In %1 s gab es keinen Stoß.</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <extracomment>ui/objects</extracomment>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <comment>the menu</comment>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>There is not enough memory to change the scene.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Der Speicher reicht nicht, um die Szene zu ändern.</translation>
    </message>
    <message>
        <source>Checking the scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Die Szene wird geprüft</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <extracomment>ui/window</extracomment>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <extracomment>ui/window</extracomment>
        <translation>%1 wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Recovering the scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Die Szene wird wiederhergestellt</translation>
    </message>
    <message>
        <source>Speed</source>
        <comment>of the playback</comment>
        <extracomment>ui/window</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Making the change</source>
        <extracomment>ui/worker</extracomment>
        <translation>Die Änderung wird ausgeführt</translation>
    </message>
    <message>
        <source>Starting the scene</source>
        <extracomment>ui/worker</extracomment>
        <translation>Die Szene wird gestartet</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>An atmosphere</source>
        <translation>Eine Atmosphäre</translation>
    </message>
    <message>
        <source>A gas stands on a warm floor, under gravity. **How does it thin out with height, and is it colder at
the top?**

The density falls by a factor of e in every T / (m g) = **2 m**, which is also the mean height. The
temperature is **the same at every height**: a disc slows as it rises, but only the fast ones get there.

Warm the floor, or try the Moon&apos;s 1.6 m/s².
</source>
        <translation>Ein Gas steht unter Gravitation auf einem warmen Boden. **Wie wird es mit der Höhe dünner, und ist es oben kälter?**

Die Dichte fällt alle T / (m g) = **2 m** um den Faktor e; das ist auch die mittlere Höhe. Die Temperatur ist **in jeder Höhe gleich**: Eine Scheibe wird beim Steigen langsamer, aber nur die schnellen kommen hinauf.

Heizen Sie den Boden, oder probieren Sie die 1.6 m/s² des Mondes.
</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>Bällebad</translation>
    </message>
    <message>
        <source>A hundred and twenty balls fall into a pile and come to **complete rest**: no jitter, no creep, no
sinking.

Hold the mouse button to pour more, and press the arrow keys to make them slosh. The tutorial&apos;s ball
pit is this same scene on the naive engine, where the pile never calms down.
</source>
        <translation>Hundertzwanzig Kugeln fallen auf einen Haufen und kommen **völlig zur Ruhe**: kein Zittern, kein Kriechen, kein Einsinken.

Halten Sie die Maustaste, um mehr zu schütten, und lassen Sie sie mit den Pfeiltasten schwappen. Das Bällebad des Tutorials ist dieselbe Szene mit dem Verfahren naive, wo sich der Haufen nie beruhigt.
</translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <translation>Das ballistische Pendel</translation>
    </message>
    <message>
        <source>A bullet of 20 g at 100 m/s lodges between the two parts of a hanging block of 980 g. **How high do
they rise?**

Momentum survives the impact, so they leave at 2 m/s. Energy survives the swing, so they rise
v² / 2g = **0.204 m**. The bullet&apos;s 100 J would have lifted them 10.2 m, but 98% of it is lost.

Double the bullet&apos;s speed, and they rise four times as high.
</source>
        <translation>Ein Geschoss von 20 g bleibt mit 100 m/s zwischen den zwei Teilen eines hängenden Klotzes von 980 g stecken. **Wie hoch steigen sie?**

Der Impuls übersteht den Einschlag, also starten sie mit 2 m/s. Die Energie übersteht den Schwung, also steigen sie um v² / 2g = **0.204 m**. Die 100 J des Geschosses hätten sie 10.2 m gehoben, doch 98&#xa0;% davon gehen verloren.

Mit doppelt so schnellem Geschoss steigen sie viermal so hoch.
</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Klotz</translation>
    </message>
    <message>
        <source>Lip</source>
        <translation>Lippe</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>Ball bouncing round a box</source>
        <translation>Springende Kugel im Kasten</translation>
    </message>
    <message>
        <source>One elastic ball under gravity. Every bounce is found at its exact time, so the ball comes back to
**the same height** for ever, and the energy drift stays at the level of rounding.

The trail shows the parabolas. Click to add balls, and press the arrow keys to turn gravity.
</source>
        <translation>Eine elastische Kugel unter Gravitation. Jeder Aufprall wird zu seiner genauen Zeit gefunden, daher erreicht die Kugel ewig **dieselbe Höhe**, und die Energiedrift bleibt so klein wie die Rundung.

Die Spur zeigt die Parabeln. Klicken Sie für weitere Kugeln, und drehen Sie die Gravitation mit den Pfeiltasten.
</translation>
    </message>
    <message>
        <source>Bouncing to rest</source>
        <translation>Springen bis zur Ruhe</translation>
    </message>
    <message>
        <source>A ball falls 2 m and keeps 0.8 of its speed at each bounce. Each hop is 0.64 as high as the last,
and **endlessly many bounces** fit into 5.75 s.

Watch the engine&apos;s name in the status bar: exact events follow the bounces, and time steps take over
when the ball comes to rest. Throw it again and they hand back.
</source>
        <translation>Eine Kugel fällt 2 m und behält bei jedem Aufprall 0.8 ihres Tempos. Jeder Sprung ist 0.64-mal so hoch wie der vorige, und **unendlich viele Sprünge** passen in 5.75 s.

Achten Sie auf das Verfahren in der Statusleiste: Exakte Ereignisse folgen den Sprüngen, und Zeitschritte übernehmen, wenn die Kugel zur Ruhe kommt. Werfen Sie sie erneut, und es wechselt zurück.
</translation>
    </message>
    <message>
        <source>Boyle&apos;s law</source>
        <translation>Gesetz von Boyle-Mariotte</translation>
    </message>
    <message>
        <source>The walls hold the gas at 100 J while the piston slowly halves its area. **What happens to the
pressure?**

It **doubles**, from about 1,030 to 2,100 N/m; the little extra is the room that the discs take up.
The piston does about N T ln 2 = 35,000 J of work, and all of it leaves as heat.

Drag the piston by its handle. Does the gas stay on the isotherm when you are quick?
</source>
        <translation>Die Wände halten das Gas auf 100 J, während der Kolben seine Fläche langsam halbiert. **Was geschieht mit dem Druck?**

Er **verdoppelt** sich, von etwa 1030 auf 2100 N/m; der kleine Überschuss kommt vom Platz, den die Scheiben brauchen. Der Kolben verrichtet etwa N T ln 2 = 35&#x202f;000 J Arbeit, die ganz als Wärme abfließt.

Ziehen Sie den Kolben an seinem Griff. Bleibt das Gas auf der Isotherme, wenn Sie schnell sind?
</translation>
    </message>
    <message>
        <source>The quickest way down</source>
        <translation>Der schnellste Weg hinab</translation>
    </message>
    <message>
        <source>Both balls slide 8 m down and 12.57 m across, with no friction. **Does the shorter way win?**

No. The curve is steep at first, so its ball gains speed early, and arrives after **2.01 s** against
2.38 s. It is a cycloid, the *brachistochrone*, and no track is quicker. Both arrive equally fast.

Start the ball anywhere else on the cycloid, and it takes the same time. The track is nine arcs that
follow the cycloid closely.
</source>
        <translation>Beide Kugeln gleiten ohne Reibung 8 m hinab und 12.57 m zur Seite. **Gewinnt der kürzere Weg?**

Nein. Die Kurve ist anfangs steil, ihre Kugel wird also früh schnell und kommt nach **2.01 s** statt 2.38 s an. Sie ist eine Zykloide, die *Brachistochrone*, und keine Bahn ist schneller. Beide kommen gleich schnell an.

Von jeder anderen Stelle der Zykloide braucht die Kugel dieselbe Zeit. Die Bahn besteht aus neun Bögen, die der Zykloide eng folgen.
</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>Zykloide</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>Brownsche Bewegung</translation>
    </message>
    <message>
        <source>A grain of pollen starts at rest among molecules a twentieth of its mass. Their blows never quite
cancel, so it **wanders at random**.

The upper plot is its path. On average it has the same kinetic energy as any one molecule.
</source>
        <translation>Ein Pollenkorn ruht anfangs zwischen Molekülen mit einem Zwanzigstel seiner Masse. Ihre Stöße heben sich nie ganz auf, daher **wandert es zufällig**.

Das obere Diagramm ist seine Bahn. Im Mittel hat es dieselbe kinetische Energie wie jedes einzelne Molekül.
</translation>
    </message>
    <message>
        <source>Pollen</source>
        <translation>Pollen</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Moleküle</translation>
    </message>
    <message>
        <source>Build a ramp</source>
        <translation>Eine Rampe bauen</translation>
    </message>
    <message>
        <source>Press W, tick *Snap to the grid*, and **draw a ramp** under the ball. Type its length and angle in
the panel. The ball slides down without friction, and its height turns into speed.

To hand the scene out, press Ctrl+L, write your own title and notes, and choose Save As.
</source>
        <translation>Drücken Sie W, kreuzen Sie *Am Gitter einrasten* an und **zeichnen Sie eine Rampe** unter die Kugel. Geben Sie Länge und Winkel in der Leiste ein. Die Kugel gleitet ohne Reibung hinab, und aus Höhe wird Tempo.

Um die Szene auszuteilen, drücken Sie Strg+L, schreiben Sie eigenen Titel und Notizen und wählen Sie „Speichern unter“.
</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>Carnot&apos;s engine</source>
        <translation>Die Carnot-Maschine</translation>
    </message>
    <message>
        <source>Three cycles of 30 s. The gas expands on walls at 200 J, expands on with no heat, is squeezed on walls
at 100 J, and is squeezed back with no heat. **What share of the heat that it takes in becomes work?**

The plot gives that efficiency, η, after each cycle. Carnot&apos;s limit is 1 − 100/200 = **one half**.
This engine gets about 0.44, give or take 0.04 in one cycle, because heat flows only while the gas lags
behind its walls.
</source>
        <translation>Drei Zyklen von 30 s. Das Gas dehnt sich an Wänden von 200 J aus, dann weiter ohne Wärme, wird an Wänden von 100 J verdichtet und ohne Wärme zurückgedrückt. **Welcher Anteil der aufgenommenen Wärme wird zu Arbeit?**

Das Diagramm nennt diesen Wirkungsgrad η nach jedem Zyklus. Carnots Grenze ist 1 − 100/200 = **ein Halb**. Diese Maschine erreicht etwa 0.44, in einem Zyklus plus oder minus 0.04, denn Wärme fließt nur, solange das Gas seinen Wänden nachhinkt.
</translation>
    </message>
    <message>
        <source>Charles&apos;s law</source>
        <translation>Gesetz von Gay-Lussac (isobar)</translation>
    </message>
    <message>
        <source>A free piston presses on the gas with a constant load. After 10 s the walls go from 100 J to 200 J.
**Where does the piston settle?**

About **twice as high**: near 8 m, from 4 m. Its mean height is (N + 1) T / load, and a little more
for the room that the discs take up. It never stands still, because only collisions hold it up.

Move the temperature yourself. Where would the piston be at 0?
</source>
        <translation>Ein freier Kolben drückt mit konstanter Last auf das Gas. Nach 10 s gehen die Wände von 100 J auf 200 J. **Wo pendelt sich der Kolben ein?**

Etwa **doppelt so hoch**: nahe 8 m statt 4 m. Seine mittlere Höhe ist (N + 1) T / Last, und etwas mehr für den Platz der Scheiben. Er steht nie still, denn nur Stöße tragen ihn.

Ändern Sie die Temperatur selbst. Wo stünde der Kolben bei 0?
</translation>
    </message>
    <message>
        <source>Conduction</source>
        <translation>Wärmeleitung</translation>
    </message>
    <message>
        <source>The left wall is at 200 J and the right at 50 J. Heat flows from one to the other, though the gas goes
nowhere. **How hot is the middle?**

About **130 J**, a little over the average of the walls. A hot gas conducts better, as the square root
of its temperature, so the profile bends. Beside each wall the gas falls a few percent short of it.

The gas is thinner where it is hot, as the pressure is the same throughout.
</source>
        <translation>Die linke Wand hat 200 J, die rechte 50 J. Wärme fließt von der einen zur anderen, obwohl das Gas nicht strömt. **Wie heiß ist die Mitte?**

Etwa **130 J**, etwas über dem Mittel der Wände. Ein heißes Gas leitet besser, mit der Wurzel seiner Temperatur, daher ist das Profil gekrümmt. Neben jeder Wand verfehlt das Gas deren Temperatur um einige Prozent.

Wo das Gas heiß ist, ist es dünner, da der Druck überall gleich ist.
</translation>
    </message>
    <message>
        <source>The double pendulum</source>
        <translation>Das Doppelpendel</translation>
    </message>
    <message>
        <source>Two double pendulums start alike, except that the top ball of the second is 1 mm to the right. **How
long do they move alike?**

About **5.4 s**: by then their tips are half a metre out of step. The gap multiplies as time
goes on, so a start ten times as exact holds only until 6.7 s. That is chaos.

Both keep their energy all the while. Drag them to small angles, and they stay together.
</source>
        <translation>Zwei Doppelpendel starten gleich, nur liegt die obere Kugel des zweiten 1 mm weiter rechts. **Wie lange bewegen sie sich gleich?**

Etwa **5.4 s**: Dann liegen ihre Spitzen einen halben Meter auseinander. Der Abstand vervielfacht sich mit der Zeit, ein zehnmal genauerer Start hält also nur bis 6.7 s. Das ist Chaos.

Beide behalten dabei ihre Energie. Ziehen Sie sie auf kleine Winkel, und sie bleiben zusammen.
</translation>
    </message>
    <message>
        <source>Second tip</source>
        <translation>Zweite Spitze</translation>
    </message>
    <message>
        <source>Why does my ball gain energy?</source>
        <translation>Warum gewinnt meine Kugel Energie?</translation>
    </message>
    <message>
        <source>This ball is perfectly elastic, yet it **climbs on every bounce**. The program moves it with the old
velocity and only then adds gravity, which is Euler&apos;s method, and each step adds ½ m g² dt² of
energy.

The drift plot shows the steady gain, and a jump where the ball is lifted out of the floor. Halve
the step and it climbs half as fast. Choose the semi-implicit integrator and it sinks instead;
choose the event engine and it does neither.
</source>
        <translation>Diese Kugel ist vollkommen elastisch und **steigt doch bei jedem Sprung höher**. Das Programm bewegt sie mit der alten Geschwindigkeit und addiert erst dann die Gravitation. Das ist das Euler-Verfahren, und jeder Schritt fügt ½ m g² dt² Energie hinzu.

Das Driftdiagramm zeigt den stetigen Gewinn und einen Sprung, wo die Kugel aus dem Boden gehoben wird. Mit halbem Schritt steigt sie halb so schnell. Mit dem semi-impliziten Integrator sinkt sie stattdessen; mit dem Verfahren event tut sie keines von beiden.
</translation>
    </message>
    <message>
        <source>Equal masses</source>
        <translation>Gleiche Massen</translation>
    </message>
    <message>
        <source>A moving block hits one of the same mass at rest, with no wall. It **stops dead**, and the other
leaves with all its momentum and all its energy: the two swap velocities.

Give the left block a velocity of its own. They still swap. Then lower the restitution, and watch
the total momentum stay while the energy falls.
</source>
        <translation>Ein bewegter Klotz trifft einen ruhenden gleicher Masse, ohne Wand. Er **bleibt stehen**, und der andere nimmt seinen ganzen Impuls und seine ganze Energie mit: Sie tauschen die Geschwindigkeiten.

Geben Sie dem linken Klotz eine eigene Geschwindigkeit. Sie tauschen trotzdem. Senken Sie dann die Stoßzahl: Der Gesamtimpuls bleibt, während die Energie fällt.
</translation>
    </message>
    <message>
        <source>Fast and slow compression</source>
        <translation>Schnell und langsam verdichten</translation>
    </message>
    <message>
        <source>No heat passes the walls. The piston halves the area slowly, goes back, and at 22 s does it again in
half a second. **Does the speed matter?**

Slowly, the temperature **doubles**, and comes back. Quickly, a shock piles the gas up before the piston,
which has to push harder: the temperature goes to about **2.7 times** its start, and no slow return
would undo that.
</source>
        <translation>Durch die Wände geht keine Wärme. Der Kolben halbiert die Fläche langsam, fährt zurück und tut es bei 22 s noch einmal in einer halben Sekunde. **Kommt es auf das Tempo an?**

Langsam **verdoppelt** sich die Temperatur und kehrt zurück. Schnell staut eine Stoßwelle das Gas vor dem Kolben, der stärker drücken muss: Die Temperatur steigt auf etwa das **2.7-Fache**, und keine langsame Rückkehr macht das ungeschehen.
</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Three hundred boids start in all directions. Each sees only its neighbours, and follows three rules:
keep apart, match their velocity, and steer towards their centre. Soon they fly as **one flock**,
with no leader.

The total momentum shows the order growing. Set the alignment to 0 and it is lost.
</source>
        <translation>Dreihundert Boids starten in alle Richtungen. Jeder sieht nur seine Nachbarn und folgt drei Regeln: Abstand halten, ihre Geschwindigkeit annehmen und zu ihrer Mitte steuern. Bald fliegen sie als **ein Schwarm**, ohne Anführer.

Der Gesamtimpuls zeigt, wie die Ordnung wächst. Setzen Sie die Ausrichtung auf 0, und sie geht verloren.
</translation>
    </message>
    <message>
        <source>Free expansion</source>
        <translation>Freie Expansion</translation>
    </message>
    <message>
        <source>After 4 s the piston is snatched away, faster than any disc can follow. The gas spreads over twice the
area. **Does it cool?**

**Not at all.** A disc slows only when it hits something that retreats, and none does. The temperature
stays at 100 J while the pressure halves.

Restart, and before then drag the piston out slowly. Now the gas does work, and cools to half.
</source>
        <translation>Nach 4 s wird der Kolben weggerissen, schneller als jede Scheibe folgen kann. Das Gas verteilt sich auf die doppelte Fläche. **Kühlt es ab?**

**Überhaupt nicht.** Eine Scheibe wird nur langsamer, wenn sie etwas trifft, das zurückweicht, und das tut keine. Die Temperatur bleibt bei 100 J, während sich der Druck halbiert.

Starten Sie neu und ziehen Sie den Kolben vorher langsam heraus. Nun verrichtet das Gas Arbeit und kühlt auf die Hälfte ab.
</translation>
    </message>
    <message>
        <source>Galton board</source>
        <translation>Galtonbrett</translation>
    </message>
    <message>
        <source>Six hundred beads fall through ten rows of pegs, and go left or right at each. **How many reach the
middle bin?**

Of the 1,024 ways down, 252 end there, so expect **about 150**. No one bead&apos;s path can be foretold,
yet together they pile up in a bell curve.

Raise the wall restitution to 0.6. The beads skip sideways, and the bell grows wider.
</source>
        <translation>Sechshundert Perlen fallen durch zehn Reihen Stifte und gehen an jeder nach links oder rechts. **Wie viele erreichen das mittlere Fach?**

Von den 1024 Wegen enden 252 dort, zu erwarten sind also **etwa 150**. Der Weg keiner einzelnen Perle lässt sich vorhersagen, doch zusammen bilden sie eine Glockenkurve.

Erhöhen Sie die Stoßzahl der Wand auf 0.6. Die Perlen springen seitwärts, und die Glocke wird breiter.
</translation>
    </message>
    <message>
        <source>Gay-Lussac&apos;s law</source>
        <translation>Gesetz von Amontons (isochor)</translation>
    </message>
    <message>
        <source>The piston stands still, and serves as a gauge. Every 10 s the walls get 100 J hotter. **How does the
pressure follow?**

**In proportion**: about 1,030, 2,050 and 3,080 N/m. Faster discs hit harder and more often, and each
of the two goes as the square root of the temperature.

No work is done, so the heat that comes in is all that the energy gains.
</source>
        <translation>Der Kolben steht still und dient als Manometer. Alle 10 s werden die Wände 100 J heißer. **Wie folgt der Druck?**

**Proportional**: etwa 1030, 2050 und 3080 N/m. Schnellere Scheiben treffen härter und öfter, und beides wächst mit der Wurzel der Temperatur.

Es wird keine Arbeit verrichtet, die Energie wächst also genau um die zugeführte Wärme.
</translation>
    </message>
    <message>
        <source>Cooling granular gas</source>
        <translation>Abkühlendes granulares Gas</translation>
    </message>
    <message>
        <source>A gas of grains that lose a little at each collision. The temperature falls, at first as
(1&#xa0;+&#xa0;t/τ)⁻², which is Haff&apos;s law.

It does not stay even. Where grains are denser they collide more and cool sooner, so others are
pushed in, and **clusters grow** with empty space between them. Speed the playback up as it cools.
</source>
        <translation>Ein Gas aus Körnern, die bei jedem Stoß ein wenig verlieren. Die Temperatur fällt, anfangs wie (1 + t/τ)⁻²: das Haffsche Gesetz.

Es bleibt nicht gleichmäßig. Wo die Körner dichter sind, stoßen sie öfter und kühlen früher ab, also werden andere hineingedrückt, und es **wachsen Klumpen** mit leerem Raum dazwischen. Erhöhen Sie beim Abkühlen das Abspieltempo.
</translation>
    </message>
    <message>
        <source>Guess the count</source>
        <translation>Wie viele Stöße?</translation>
    </message>
    <message>
        <source>Count the collisions with a big block of 1 kg, then of 100 kg, then of 10,000 kg. **Guess the count**
for a million kilograms. Have you seen those digits before?

They are the digits of **π**: each hundredfold of mass adds one.
</source>
        <translation>Zählen Sie die Stöße mit einem großen Klotz von 1 kg, dann 100 kg, dann 10&#x202f;000 kg. **Raten Sie die Anzahl** für eine Million Kilogramm. Kennen Sie diese Ziffern?

Es sind die Ziffern von **π**: Jede hundertfache Masse fügt eine hinzu.
</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle on strings</source>
        <translation>Kugelstoßpendel an Fäden</translation>
    </message>
    <message>
        <source>Five equal balls hang in a row, and the first is let go from 0.5 m above the others. **How many
leave, and how high?**

One, to the same **0.5 m**. Two at half the speed would keep the momentum, but only half of the energy.

Restart, drag a second ball up beside the first, and two leave. Then lower the restitution.
</source>
        <translation>Fünf gleiche Kugeln hängen in einer Reihe, und die erste wird 0.5 m über den anderen losgelassen. **Wie viele fliegen weg, und wie hoch?**

Eine, auf dieselben **0.5 m**. Zwei mit halbem Tempo erhielten den Impuls, aber nur die halbe Energie.

Starten Sie neu und ziehen Sie eine zweite Kugel neben die erste hinauf: Zwei fliegen weg. Senken Sie dann die Stoßzahl.
</translation>
    </message>
    <message>
        <source>Heavy hits light</source>
        <translation>Schwer trifft leicht</translation>
    </message>
    <message>
        <source>A 10 kg block at 1 m/s hits a 1 kg block at rest, like a club hitting a ball. The heavy block
hardly slows, to 9/11 m/s, and the light one leaves at 20/11 m/s.

Make the big block heavier and heavier. The light one never gets past **twice the speed** of the
heavy one: seen from the heavy block, it just bounces back as fast as it came.
</source>
        <translation>Ein Klotz von 10 kg trifft mit 1 m/s einen ruhenden von 1 kg, wie ein Schläger einen Ball. Der schwere wird kaum langsamer, auf 9/11 m/s, und der leichte fliegt mit 20/11 m/s davon.

Machen Sie den großen Klotz immer schwerer. Der leichte wird nie mehr als **doppelt so schnell** wie der schwere: Von diesem aus gesehen prallt er nur so schnell zurück, wie er kam.
</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Water runs out of a tank more and more slowly as its level drops. **Does sand?**

No. Friction passes the sand&apos;s weight to the glass, so the grains at the neck hardly feel how many lie
above. They pass at a steady **110 or so a second**, which is why an hourglass can tell the time.

When the top is empty, press the Up arrow to turn gravity over. With a quarter of the gravity it runs
twice as long.
</source>
        <translation>Wasser läuft immer langsamer aus einem Tank, je tiefer es steht. **Sand auch?**

Nein. Reibung gibt das Gewicht des Sandes an das Glas weiter, die Körner am Hals spüren also kaum, wie viele über ihnen liegen. Es fallen gleichmäßig **etwa 110 pro Sekunde**; darum kann eine Sanduhr die Zeit messen.

Ist sie oben leer, drehen Sie mit der Pfeiltaste nach oben die Gravitation um. Mit einem Viertel der Gravitation läuft sie doppelt so lang.
</translation>
    </message>
    <message>
        <source>Ideal gas</source>
        <translation>Ideales Gas</translation>
    </message>
    <message>
        <source>Six hundred small elastic discs. Their speeds follow the **Maxwell–Boltzmann** curve, and the
pressure, measured from their blows on the walls, obeys **pressure × area ≈ N × temperature**.

It comes out about a tenth higher, because the discs take up room. Shrink them and the excess goes;
double their speed and the pressure is four times as high.
</source>
        <translation>Sechshundert kleine elastische Scheiben. Ihre Geschwindigkeiten folgen der **Maxwell–Boltzmann**-Kurve, und der Druck, gemessen an ihren Stößen auf die Wände, erfüllt **Druck × Fläche ≈ N × Temperatur**.

Er liegt etwa ein Zehntel höher, weil die Scheiben Platz brauchen. Verkleinern Sie sie, und der Überschuss verschwindet; bei doppeltem Tempo ist der Druck viermal so hoch.
</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Inelastic collapse</source>
        <translation>Inelastischer Kollaps</translation>
    </message>
    <message>
        <source>The π experiment, but each collision between the blocks gives back only 66% of the closing speed.
The small block can no longer turn the big one round. They collide **infinitely often within
2.58 s**, and end at rest against the wall.

Raise the restitution to 0.67 and they get away after 480 collisions, at 10⁻²¹ m/s. The threshold
for these masses is (9/11)², about 0.6694.
</source>
        <translation>Der π-Versuch, doch jeder Stoß zwischen den Klötzen gibt nur 66&#xa0;% des Annäherungstempos zurück. Der kleine Klotz kann den großen nicht mehr umkehren. Sie stoßen **unendlich oft in 2.58 s** und ruhen am Ende an der Wand.

Mit der Stoßzahl 0.67 entkommen sie nach 480 Stößen, mit 10⁻²¹ m/s. Die Schwelle für diese Massen ist (9/11)², etwa 0.6694.
</translation>
    </message>
    <message>
        <source>Integrator convergence</source>
        <translation>Konvergenz der Integratoren</translation>
    </message>
    <message>
        <source>A ball is thrown through air, in coarse time steps. How does the error shrink with the step?

Sweep the time step from 0.001 to 0.1 s in equal ratios for each integrator, with errors, and plot the
position error on logarithmic axes. Both Euler methods have **slope 1**, and Verlet has **slope 2**.
The drag is there because Verlet is exact under gravity alone.
</source>
        <translation>Eine Kugel wird in groben Zeitschritten durch Luft geworfen. Wie schrumpft der Fehler mit dem Schritt?

Variieren Sie in einer Messreihe den Zeitschritt logarithmisch von 0.001 bis 0.1 s für jeden Integrator, mit Fehlern, und tragen Sie den Ortsfehler doppelt logarithmisch auf. Beide Euler-Verfahren haben die **Steigung 1**, Verlet hat die **Steigung 2**. Der Luftwiderstand ist nötig, weil Verlet unter Gravitation allein exakt ist.
</translation>
    </message>
    <message>
        <source>Light hits heavy</source>
        <translation>Leicht trifft schwer</translation>
    </message>
    <message>
        <source>A 1 kg block at 1 m/s hits a 10 kg block at rest, and **bounces back** at 9/11 m/s.

Compare the momentum and energy plots. The heavy block gets only a third of the energy, but more
momentum than the light one had to begin with, because the light one&apos;s has changed sign. Make it
heavier still and it acts as a wall.
</source>
        <translation>Ein Klotz von 1 kg trifft mit 1 m/s einen ruhenden von 10 kg und **prallt zurück**, mit 9/11 m/s.

Vergleichen Sie die Diagramme von Impuls und Energie. Der schwere Klotz erhält nur ein Drittel der Energie, aber mehr Impuls, als der leichte anfangs hatte, weil dessen Impuls das Vorzeichen gewechselt hat. Noch schwerer wirkt er wie eine Wand.
</translation>
    </message>
    <message>
        <source>Loop the loop</source>
        <translation>Der Looping</translation>
    </message>
    <message>
        <source>The ball&apos;s centre goes round a loop of radius R = 2 m, from y = 1 to y = 5. **How high must it
start?** Try y = 5 first.

At the top, gravity alone must not bend its path more than the track does, so v² ≥ g R. That takes a
start 2.5 R above the bottom: **y = 6**. Watch the track&apos;s push fade to nearly nothing there.

With friction, some of the height goes into spin and some into the skid. How high then?
</source>
        <translation>Der Mittelpunkt der Kugel durchläuft einen Looping mit Radius R = 2 m, von y = 1 bis y = 5. **Wie hoch muss sie starten?** Versuchen Sie zuerst y = 5.

Oben darf die Gravitation allein ihren Weg nicht stärker krümmen als die Bahn, also v² ≥ g R. Dazu muss sie 2.5 R über dem tiefsten Punkt starten: **y = 6**. Sehen Sie, wie die Kraft der Bahn dort fast verschwindet.

Mit Reibung geht ein Teil der Höhe in die Drehung und ein Teil ins Rutschen. Wie hoch dann?
</translation>
    </message>
    <message>
        <source>How bouncy is this ball?</source>
        <translation>Wie gut springt diese Kugel?</translation>
    </message>
    <message>
        <source>Its restitution is hidden. **Find it from the heights** of the bounces.

Each bounce keeps the same share of the height. Height goes as speed squared, so the restitution is
the square root of that share. Point at a peak to read both, then press Reveal.

The restitution is **0.75**, so each bounce keeps 0.5625 of the height.
</source>
        <translation>Ihre Stoßzahl ist verborgen. **Bestimmen Sie sie aus den Höhen** der Sprünge.

Jeder Sprung behält denselben Anteil der Höhe. Die Höhe wächst mit dem Quadrat des Tempos, die Stoßzahl ist also die Wurzel dieses Anteils. Zeigen Sie auf einen Scheitel, um beides abzulesen, und drücken Sie dann „Aufdecken“.

Die Stoßzahl ist **0.75**, jeder Sprung behält also 0.5625 der Höhe.
</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>Kugelstoßpendel</translation>
    </message>
    <message>
        <source>One ball strikes a row of four. The blow passes down the row as **four collisions in one instant**,
and only the last ball leaves. The walls send it back.

Step from collision to collision to follow the blow. Then make the first ball heavier, or lower the
restitution.
</source>
        <translation>Eine Kugel trifft eine Reihe von vieren. Der Schlag läuft als **vier Stöße in einem Augenblick** durch die Reihe, und nur die letzte Kugel fliegt weg. Die Wände schicken sie zurück.

Gehen Sie von Stoß zu Stoß, um dem Schlag zu folgen. Machen Sie dann die erste Kugel schwerer, oder senken Sie die Stoßzahl.
</translation>
    </message>
    <message>
        <source>Period against amplitude</source>
        <translation>Periode und Amplitude</translation>
    </message>
    <message>
        <source>Three pendulums of 1 m are let go from 10°, 60° and 90°. The textbook&apos;s period, 2π √(L/g), is 2.006 s
for all of them. **Do they keep time?**

Only small swings do. These take **2.010, 2.153 and 2.368 s**, so the widest is half a swing behind
after three. Select a ball, and read the times of its peaks.

Change a mass, and nothing changes. A quarter of the gravity doubles every period.
</source>
        <translation>Drei Pendel von 1 m werden bei 10°, 60° und 90° losgelassen. Die Periode des Lehrbuchs, 2π √(L/g), ist für alle 2.006 s. **Bleiben sie im Takt?**

Nur bei kleinen Ausschlägen. Diese brauchen **2.010, 2.153 und 2.368 s**, das weiteste liegt also nach drei Schwingungen eine halbe zurück. Wählen Sie eine Kugel und lesen Sie die Zeiten ihrer Scheitel ab.

Eine andere Masse ändert nichts. Ein Viertel der Gravitation verdoppelt jede Periode.
</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>π from colliding blocks</source>
        <translation>π aus stoßenden Klötzen</translation>
    </message>
    <message>
        <source>A heavy block slides into a light one, which bounces between it and the wall. Nothing is lost to
friction or heat. Count the collisions.

Each time the big block is made **100 times heavier**, the count gains one more digit of π:
3, 31, 314, 3141.
</source>
        <translation>Ein schwerer Klotz gleitet auf einen leichten, der zwischen ihm und der Wand hin und her prallt. Nichts geht durch Reibung oder Wärme verloren. Zählen Sie die Stöße.

Wird der große Klotz **100-mal schwerer**, gewinnt die Anzahl jedes Mal eine weitere Stelle von π: 3, 31, 314, 3141.
</translation>
    </message>
    <message>
        <source>π with discs</source>
        <translation>π mit Scheiben</translation>
    </message>
    <message>
        <source>The colliding blocks, played by two discs and a wall. The big disc is 10,000 times as heavy, and the
count ends on **314**.

The sandbox knows nothing of π: it just takes each collision at its exact time. Make the big disc
100 times heavier for 3141.
</source>
        <translation>Die stoßenden Klötze, gespielt von zwei Scheiben und einer Wand. Die große Scheibe ist 10&#x202f;000-mal so schwer, und die Zählung endet bei **314**.

Die Simulation weiß nichts von π: Sie nimmt nur jeden Stoß zu seiner genauen Zeit. Machen Sie die große Scheibe 100-mal schwerer für 3141.
</translation>
    </message>
    <message>
        <source>Small disc</source>
        <translation>Kleine Scheibe</translation>
    </message>
    <message>
        <source>Big disc</source>
        <translation>Große Scheibe</translation>
    </message>
    <message>
        <source>Pool break</source>
        <translation>Anstoß beim Billard</translation>
    </message>
    <message>
        <source>A cue ball breaks a rack of fifteen on a table of the usual size. The gaps in the rack are under a
millimetre, and they decide where every ball goes: move one ball of the rack by 0.2 mm and the break
is a different one.

Slow the playback to watch the blow spread. The **total momentum** holds until the first ball meets
a cushion. There is no cloth; a linear drag of 0.08 stands in for one.
</source>
        <translation>Die Weiße sprengt ein Dreieck aus fünfzehn Kugeln auf einem Tisch üblicher Größe. Die Lücken im Dreieck sind unter einem Millimeter und entscheiden, wohin jede Kugel läuft: Verschieben Sie eine um 0.2 mm, und der Anstoß ist ein anderer.

Verlangsamen Sie das Abspielen, um zu sehen, wie sich der Schlag ausbreitet. Der **Gesamtimpuls** bleibt, bis die erste Kugel eine Bande trifft. Ein Tuch gibt es nicht; ein linearer Widerstand von 0.08 ersetzt es.
</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>Weiße</translation>
    </message>
    <message>
        <source>Projectile in wind</source>
        <translation>Wurf im Wind</translation>
    </message>
    <message>
        <source>Two balls are thrown alike into a headwind of 8 m/s. The heavy one flies nearly on a parabola. The
light one, with the same drag on a fiftieth of the mass, is stopped and **blown back behind its
start**.

Change the wind while they fly, and see the work of the air in the energy lost.
</source>
        <translation>Zwei Kugeln werden gleich in einen Gegenwind von 8 m/s geworfen. Die schwere fliegt fast auf einer Parabel. Die leichte, mit demselben Luftwiderstand bei einem Fünfzigstel der Masse, wird gestoppt und **hinter ihren Start zurückgeweht**.

Ändern Sie den Wind im Flug, und lesen Sie die Arbeit der Luft am Energieverlust ab.
</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Range of a projectile</source>
        <translation>Wurfweite</translation>
    </message>
    <message>
        <source>How far does a ball go at **20 m/s and 45°**? Type them in and play. Its peak and its landing are
marked, and then it slides, as the ground has no friction.

Now with air: choose **Plots → Hold Curves**, restart, and set the quadratic drag to 0.02. Is 45°
still the best angle?
</source>
        <translation>Wie weit fliegt eine Kugel mit **20 m/s unter 45°**? Geben Sie die Werte ein und spielen Sie ab. Scheitel und Landung werden markiert; danach gleitet sie, da der Boden keine Reibung hat.

Nun mit Luft: Wählen Sie **Diagramme → Kurven halten**, starten Sie neu und setzen Sie den quadratischen Widerstand auf 0.02. Ist 45° noch der beste Winkel?
</translation>
    </message>
    <message>
        <source>Hoop, disc and sphere</source>
        <translation>Reifen, Scheibe und Vollkugel</translation>
    </message>
    <message>
        <source>They have the same mass and size, and each has 10 m to roll. **Which wins?**

The one with its mass nearest its axis, as it puts the least energy into turning. The acceleration
is g sin θ / (1 + inertia), so the sphere arrives after **3.19 s**, the disc after 3.30 s and the hoop
after 3.82 s.

Does a heavier hoop do better? Take the friction away, and all three slide down in 2.70 s.
</source>
        <translation>Sie haben dieselbe Masse und Größe und je 10 m zu rollen. **Wer gewinnt?**

Wer seine Masse am nächsten an der Achse hat, denn er steckt am wenigsten Energie in die Drehung. Die Beschleunigung ist g sin θ / (1 + Trägheit): Die Vollkugel kommt nach **3.19 s** an, die Scheibe nach 3.30 s und der Reifen nach 3.82 s.

Schneidet ein schwererer Reifen besser ab? Ohne Reibung gleiten alle drei in 2.70 s hinab.
</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Reifen</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Vollkugel</translation>
    </message>
    <message>
        <source>A heap of sand</source>
        <translation>Ein Sandhaufen</translation>
    </message>
    <message>
        <source>Sand runs out of a funnel on to a rough floor. **How steep a heap does it make?**

About **23°**, its *angle of repose*: any steeper, and the grains tumble down. Once they have stopped,
the heap stands for good.

Real grains are angular, and rolling resistance stands in for that. Without it the heap is half as
steep, and with no friction at all the sand spreads from wall to wall.
</source>
        <translation>Sand rinnt aus einem Trichter auf einen rauen Boden. **Wie steil wird der Haufen?**

Etwa **23°**, sein *Schüttwinkel*: Wird er steiler, purzeln die Körner hinab. Sind sie zur Ruhe gekommen, steht der Haufen für immer.

Echte Körner sind kantig, und der Rollwiderstand ersetzt das. Ohne ihn ist der Haufen halb so steil, und ganz ohne Reibung verteilt sich der Sand von Wand zu Wand.
</translation>
    </message>
    <message>
        <source>A ball on a shaking floor</source>
        <translation>Kugel auf schwingendem Boden</translation>
    </message>
    <message>
        <source>The ball loses three quarters of its energy at each bounce on a still floor. This one rises and falls
once a second. **Can it keep the ball going?**

The ball **locks on**: one bounce a second, each g / 8 = **1.23 m** high, met just where the floor makes
good the loss. Raise the amplitude to 0.39 m, and high and low bounces alternate. Higher still, they
never repeat.
</source>
        <translation>Auf ruhendem Boden verliert die Kugel bei jedem Aufprall drei Viertel ihrer Energie. Dieser hebt und senkt sich einmal pro Sekunde. **Hält er die Kugel in Gang?**

Die Kugel **rastet ein**: ein Sprung pro Sekunde, je g / 8 = **1.23 m** hoch, und sie trifft den Boden genau dort, wo er den Verlust ersetzt. Bei einer Amplitude von 0.39 m wechseln hohe und niedrige Sprünge ab. Bei noch mehr wiederholen sie sich nie.
</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>The Sinai billiard</source>
        <translation>Das Sinai-Billard</translation>
    </message>
    <message>
        <source>Two tiny balls start a millimetre apart, in the same direction. **How long do they stay together?**

Until their second hit on the peg, which spreads paths as a curved mirror spreads light. Erase it, and
they stay together for ever. Every ball of a gas is such a peg to the others.

The mean path between bounces is π × area / perimeter, here **0.453 m**.
</source>
        <translation>Zwei winzige Kugeln starten einen Millimeter voneinander in dieselbe Richtung. **Wie lange bleiben sie zusammen?**

Bis zum zweiten Treffer am Stift, der Bahnen streut wie ein gewölbter Spiegel das Licht. Löschen Sie ihn, und sie bleiben ewig zusammen. Jede Kugel eines Gases ist für die anderen so ein Stift.

Der mittlere Weg zwischen zwei Stößen ist π × Fläche / Umfang, hier **0.453 m**.
</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Peg</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>From skid to roll</source>
        <translation>Vom Rutschen zum Rollen</translation>
    </message>
    <message>
        <source>A bowling ball is let go at 7 m/s with no spin. Friction slows it and spins it up, until it rolls.
**How fast does it go then?**

At 5/7 of its speed, **5 m/s**, after 1.02 s. From then on friction takes nothing.

Change the friction: the skid is longer or shorter, but the speed is the same. Which backspin stops
the ball dead? 35 rad/s.
</source>
        <translation>Eine Bowlingkugel wird mit 7 m/s ohne Drehung losgelassen. Reibung bremst sie und dreht sie an, bis sie rollt. **Wie schnell ist sie dann?**

5/7 ihres Tempos, **5 m/s**, nach 1.02 s. Von da an nimmt die Reibung nichts mehr.

Ändern Sie die Reibung: Sie rutscht länger oder kürzer, aber das Tempo ist dasselbe. Welcher Rückwärtsdrall bringt die Kugel zum Stehen? 35 rad/s.
</translation>
    </message>
    <message>
        <source>A string goes slack</source>
        <translation>Ein Faden erschlafft</translation>
    </message>
    <message>
        <source>A ball on a string of 1 m starts at the bottom with v² = 3.5 g L. That is energy enough to rise 1.75 m.
**Where does it leave the circle?**

At **120°** from the bottom, 1.5 m up, where the tension has fallen to 0. It flies a parabola that
peaks at 1.69 m, and the string snaps taut at the very bottom, 0.78 s later. That jerk takes 96% of the energy.

Going right round takes v² = 5 g L, or 7.01 m/s. On a rod, 6.27 m/s is enough.
</source>
        <translation>Eine Kugel an einem Faden von 1 m startet unten mit v² = 3.5 g L. Das reicht als Energie für 1.75 m Höhe. **Wo verlässt sie den Kreis?**

Bei **120°** von unten, in 1.5 m Höhe, wo die Zugkraft auf 0 gefallen ist. Sie fliegt eine Parabel mit dem Scheitel bei 1.69 m, und 0.78 s später spannt sich der Faden ganz unten. Dieser Ruck nimmt 96&#xa0;% der Energie.

Ganz herum geht es mit v² = 5 g L, also 7.01 m/s. An einem Stab genügen 6.27 m/s.
</translation>
    </message>
    <message>
        <source>A collision cushioned by a spring</source>
        <translation>Ein Stoß mit Feder</translation>
    </message>
    <message>
        <source>A ball of 1 kg at 2 m/s runs into an equal one that carries a spring of 8 N/m. **How hard does the
spring push, and for how long?**

Up to **4 N**, for **0.79 s**; the plot shows a push as a negative tension. At the peak both move at
1 m/s, and half of the energy is in the spring. Then it gives that back, and they have swapped velocities.

Make it four times as stiff: twice the force, for half the time. The area under the curve is the
impulse, and stays 2 N·s.
</source>
        <translation>Eine Kugel von 1 kg läuft mit 2 m/s auf eine gleiche, die eine Feder von 8 N/m trägt. **Wie stark drückt die Feder, und wie lange?**

Mit bis zu **4 N**, **0.79 s** lang; das Diagramm zeigt Druck als negative Zugkraft. Im Maximum haben beide 1 m/s, und die halbe Energie steckt in der Feder. Dann gibt sie diese zurück, und die Geschwindigkeiten sind getauscht.

Viermal so hart heißt: doppelte Kraft, halbe Zeit. Die Fläche unter der Kurve ist der Kraftstoß und bleibt 2 N·s.
</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Striker</source>
        <translation>Stößer</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>The stadium billiard</source>
        <translation>Das Stadion-Billard</translation>
    </message>
    <message>
        <source>Two tiny balls start a millimetre apart, in the same direction. **How long do they stay together?**

About six bounces. The round ends magnify any difference, so a start ten times closer buys only a
few bounces more. This is chaos.

Yet the averages are certain. The mean path between bounces is π × area / perimeter, here **2.18 m**.
</source>
        <translation>Zwei winzige Kugeln starten einen Millimeter voneinander in dieselbe Richtung. **Wie lange bleiben sie zusammen?**

Etwa sechs Stöße lang. Die runden Enden vergrößern jeden Unterschied, ein zehnmal engerer Start bringt also nur wenige Stöße mehr. Das ist Chaos.

Die Mittelwerte sind dennoch sicher. Der mittlere Weg zwischen zwei Stößen ist π × Fläche / Umfang, hier **2.18 m**.
</translation>
    </message>
    <message>
        <source>Sticking together</source>
        <translation>Aneinander haften</translation>
    </message>
    <message>
        <source>With a restitution of 0 the blocks do not bounce. The 3 kg block at 1 m/s picks up the 1 kg block,
and both move on at 0.75 m/s.

**Momentum is kept, kinetic energy is not**: a quarter of it is lost. Which velocity must the small
block have for all of it to be lost?
</source>
        <translation>Mit der Stoßzahl 0 prallen die Klötze nicht ab. Der Klotz von 3 kg nimmt mit 1 m/s den von 1 kg mit, und beide gleiten mit 0.75 m/s weiter.

**Der Impuls bleibt erhalten, die kinetische Energie nicht**: Ein Viertel geht verloren. Welche Geschwindigkeit muss der kleine Klotz haben, damit alles verloren geht?
</translation>
    </message>
    <message>
        <source>A superball under a table</source>
        <translation>Ein Flummi unter dem Tisch</translation>
    </message>
    <message>
        <source>A superball is thrown under a table. **Where does it come out?**

Where it went in. It grips at each bounce and loses nothing, so the floor trades its speed for spin,
and the table trades that spin for speed backwards. Its 4.9 m/s along the floor become 2.1, then
**−3.1**, then −4.76.

Take the friction away, and it goes straight through.
</source>
        <translation>Ein Flummi wird unter einen Tisch geworfen. **Wo kommt er heraus?**

Wo er hineinflog. Er haftet bei jedem Aufprall und verliert nichts; der Boden tauscht also sein Tempo gegen Drall, und der Tisch diesen Drall gegen Tempo rückwärts. Aus 4.9 m/s längs des Bodens werden 2.1, dann **−3.1**, dann −4.76.

Ohne Reibung fliegt er glatt hindurch.
</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Endgeschwindigkeit</translation>
    </message>
    <message>
        <source>Three balls of 0.25, 1 and 4 kg fall through air, in a box whose floor leads back to its top. Each
speeds up until drag balances its weight, at √(mg/c): **4.95, 9.90 and 19.81 m/s**.

Select a ball to plot its velocity. Four times the mass falls only twice as fast.
</source>
        <translation>Drei Kugeln von 0.25, 1 und 4 kg fallen durch Luft, in einem Kasten, dessen Boden zurück nach oben führt. Jede wird schneller, bis der Luftwiderstand ihr Gewicht ausgleicht, bei √(mg/c): **4.95, 9.90 und 19.81 m/s**.

Wählen Sie eine Kugel, um ihre Geschwindigkeit aufzutragen. Die vierfache Masse fällt nur doppelt so schnell.
</translation>
    </message>
    <message>
        <source>Ball thrown upward</source>
        <translation>Senkrechter Wurf</translation>
    </message>
    <message>
        <source>A ball leaves the floor at 20 m/s. It rises v²/2g = **20.39 m** in 2.04 s, and is back after 4.08 s.

Its position plots as a parabola and its velocity as a straight line, which does not bend at the
top. Kinetic and potential energy trade places while their sum stays flat.
</source>
        <translation>Eine Kugel verlässt den Boden mit 20 m/s. Sie steigt in 2.04 s um v²/2g = **20.39 m** und ist nach 4.08 s zurück.

Ihr Ort ergibt im Diagramm eine Parabel und ihre Geschwindigkeit eine Gerade, die oben nicht knickt. Kinetische und potentielle Energie tauschen die Plätze, während ihre Summe gleich bleibt.
</translation>
    </message>
    <message>
        <source>Tutorial: ball pit</source>
        <translation>Tutorial: Bällebad</translation>
    </message>
    <message>
        <source>Each frame collides, accelerates and moves. Balls that overlap swap velocities, and each moves half
the overlap plus a pixel. A pixel is 1 mm here and a frame 1/300 s, so the window of 720 pixels is
0.72 m, and 0.1 pixel a frame² is 9 m/s².

The pile **jitters for ever**: every push lifts balls for free, as the energy drift shows. Choose
the auto engine and the same scene comes to rest.
</source>
        <translation>Jedes Bild stößt, beschleunigt und bewegt. Überlappende Kugeln tauschen die Geschwindigkeiten, und jede rückt um die halbe Überlappung plus ein Pixel. Ein Pixel ist hier 1 mm und ein Bild 1/300 s; das Fenster von 720 Pixeln misst also 0.72 m, und 0.1 Pixel pro Bild² sind 9 m/s².

Der Haufen **zittert ewig**: Jeder Schub hebt Kugeln umsonst, wie die Energiedrift zeigt. Mit dem Verfahren auto kommt dieselbe Szene zur Ruhe.
</translation>
    </message>
    <message>
        <source>Tutorial: blocks, once a frame</source>
        <translation>Tutorial: Klötze, einmal pro Bild</translation>
    </message>
    <message>
        <source>The usual first program, with one frame as 1/60 s and lengths in metres: move, then look **once**
for an overlap. A frame can hold at most two bounces, one on each side of the small block.

At this mass ratio the true count is 31415, and most of them fall within a thousandth of a second.
The loop falls far behind, and the big block drives through the small one and the wall.

Lower the big mass to 100 and the count is right. Or keep it, and raise the sub-steps to 1000.
</source>
        <translation>Das übliche erste Programm, mit 1/60 s pro Bild und Längen in Metern: bewegen, dann **einmal** nach einer Überlappung suchen. Ein Bild fasst höchstens zwei Stöße, einen auf jeder Seite des kleinen Klotzes.

Bei diesem Massenverhältnis ist die wahre Anzahl 31415, und die meisten fallen in eine Tausendstelsekunde. Die Schleife bleibt weit zurück, und der große Klotz fährt durch den kleinen und die Wand.

Senken Sie die große Masse auf 100, und die Anzahl stimmt. Oder behalten Sie sie und erhöhen Sie die Teilschritte auf 1000.
</translation>
    </message>
    <message>
        <source>Tutorial: blocks, with sub-steps</source>
        <translation>Tutorial: Klötze, mit Teilschritten</translation>
    </message>
    <message>
        <source>A tutorial&apos;s loop, with one frame as 1/60 s and lengths in metres: move, then **repeat until
nothing bounces**. Blocks that overlap and are closing are pushed apart and bounced; so is a small
block in the wall.

It counts 314, 3141 and 31415 correctly, because the count depends only on the velocities. The
times and places are wrong: nearly every collision falls in one frame, with the blocks pressed into
the wall. Compare Engines shows by how much.

Switch off the approach check. Blocks that are already parting then bounce again,
so collisions count twice or the loop never ends.
</source>
        <translation>Die Schleife eines Tutorials, mit 1/60 s pro Bild und Längen in Metern: bewegen, dann **wiederholen, bis nichts mehr abprallt**. Klötze, die überlappen und sich nähern, werden auseinandergeschoben und prallen ab; ebenso ein kleiner Klotz in der Wand.

Sie zählt 314, 3141 und 31415 richtig, weil die Anzahl nur von den Geschwindigkeiten abhängt. Zeiten und Orte sind falsch: Fast jeder Stoß fällt in ein einziges Bild, die Klötze in die Wand gedrückt. „Verfahren vergleichen“ zeigt, um wie viel.

Schalten Sie „Annäherung prüfen“ aus. Klötze, die sich schon trennen, prallen dann erneut ab; Stöße zählen doppelt, oder die Schleife endet nie.
</translation>
    </message>
    <message>
        <source>Tutorial: ball in a small screen</source>
        <translation>Tutorial: Kugel im kleinen Bildschirm</translation>
    </message>
    <message>
        <source>A ball 25 pixels across on a screen of 320 × 240. Each 25 ms frame moves it, puts it back inside and
bounces it, and then adds gravity. With 128 pixels to the metre, 5 pixels a frame is 1.5625 m/s, and
1 pixel a frame² is 12.5 m/s².

In this order its errors cancel, and it keeps **a steady height**. Look for collisions *after* both
updates and it climbs; look *before* them and it clips the edge.
</source>
        <translation>Eine Kugel von 25 Pixeln auf einem Bildschirm von 320 × 240. Jedes Bild von 25 ms bewegt sie, setzt sie zurück ins Innere, lässt sie abprallen und addiert dann die Gravitation. Bei 128 Pixeln pro Meter sind 5 Pixel pro Bild 1.5625 m/s, und 1 Pixel pro Bild² ist 12.5 m/s².

In dieser Reihenfolge heben sich die Fehler auf, und sie hält **eine gleichbleibende Höhe**. Mit der Stoßprüfung *nachher* steigt sie; mit *vorher* dringt sie in den Rand ein.
</translation>
    </message>
    <message>
        <source>Tutorial: thrown ball</source>
        <translation>Tutorial: geworfene Kugel</translation>
    </message>
    <message>
        <source>The first physics loop that most people write: add gravity to the velocity, then the velocity to the
position, in floats. Its units are already metres and seconds, and a frame is 1/60 s. There are no
walls.

The ball should rise 20.39 m. It rises **20.22 m**, lower by v·dt/2, because each step uses the
speed at its end.
</source>
        <translation>Die erste Physikschleife, die die meisten schreiben: Gravitation zur Geschwindigkeit addieren, dann die Geschwindigkeit zum Ort, in float. Die Einheiten sind schon Meter und Sekunden, und ein Bild ist 1/60 s. Es gibt keine Wände.

Die Kugel sollte 20.39 m steigen. Sie steigt **20.22 m**, um v·dt/2 weniger, weil jeder Schritt das Tempo an seinem Ende verwendet.
</translation>
    </message>
    <message>
        <source>Two-ball collision</source>
        <translation>Stoß zweier Kugeln</translation>
    </message>
    <message>
        <source>A moving ball strikes an equal one at rest, off centre. They part at **a right angle**, the only way
to keep both momentum and energy.

Select the collision in the table to see the momenta before and after. Then lower the restitution,
or change a mass: the angle changes, and the total momentum does not.
</source>
        <translation>Eine bewegte Kugel trifft eine gleiche, ruhende nicht zentral. Sie trennen sich **im rechten Winkel**; nur so bleiben Impuls und Energie erhalten.

Wählen Sie den Stoß in der Tabelle, um die Impulse vorher und nachher zu sehen. Senken Sie dann die Stoßzahl oder ändern Sie eine Masse: Der Winkel ändert sich, der Gesamtimpuls nicht.
</translation>
    </message>
    <message>
        <source>Two gases mixing</source>
        <translation>Zwei Gase mischen sich</translation>
    </message>
    <message>
        <source>A hot, light gas on the left and a cold, heavy one on the right, with an opening between them.

They mix, and never unmix. They also come to **the same mean energy** for each ball, which leaves
the balls that are four times as heavy half as fast. The colours show the mixing; colour by speed (H)
to see the heat flow.
</source>
        <translation>Links ein heißes, leichtes Gas und rechts ein kaltes, schweres, mit einer Öffnung dazwischen.

Sie mischen sich und entmischen sich nie. Sie erreichen auch **dieselbe mittlere Energie** je Kugel, sodass die viermal schwereren Kugeln halb so schnell sind. Die Farben zeigen die Mischung; färben Sie nach Tempo (H), um die Wärme fließen zu sehen.
</translation>
    </message>
    <message>
        <source>Light gas</source>
        <translation>Leichtes Gas</translation>
    </message>
    <message>
        <source>Heavy gas</source>
        <translation>Schweres Gas</translation>
    </message>
    <message>
        <source>Predict a collision</source>
        <translation>Einen Stoß vorhersagen</translation>
    </message>
    <message>
        <source>A light ball hits a heavy one head on. **Predict:** will it stop, go on or bounce back? What will
the total momentum be?

Play, then press F7 and click the collision&apos;s row. The card has each velocity before and after.
Change a mass and predict again.
</source>
        <translation>Eine leichte Kugel trifft eine schwere zentral. **Sagen Sie voraus:** Bleibt sie stehen, läuft sie weiter oder prallt sie zurück? Wie groß wird der Gesamtimpuls sein?

Spielen Sie ab, drücken Sie F7 und klicken Sie auf die Zeile des Stoßes. Die Karte nennt jede Geschwindigkeit vorher und nachher. Ändern Sie eine Masse und sagen Sie erneut voraus.
</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
</context>
</TS>
