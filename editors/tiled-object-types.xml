<?xml version="1.0" encoding="UTF-8"?>
<!-- Tiled saves no default, so each here is Steelyard's own. A key that has none is an empty string. -->
<objecttypes>
 <objecttype name="player" color="#2e86de">
  <property name="weight" type="int" default="0"/>
  <property name="capacity" type="int" default="100"/>
  <property name="hard_limit_percent" type="int" default="150"/>
  <property name="min_speed_percent" type="int" default="30"/>
  <property name="hands" type="int" default="1"/>
  <property name="slots" type="string" default=""/>
  <property name="may_carry" type="string" default=""/>
 </objecttype>
 <objecttype name="thing" color="#b07c42">
  <property name="weight" type="string" default=""/>
  <property name="count" type="int" default="1"/>
  <property name="push" type="bool" default="false"/>
  <property name="bulky" type="bool" default="false"/>
  <property name="keep" type="bool" default="false"/>
  <property name="hidden" type="bool" default="false"/>
  <property name="size" type="int" default="0"/>
  <property name="loses" type="string" default=""/>
  <property name="label" type="string" default=""/>
  <property name="stack" type="string" default=""/>
  <property name="steelyard.pull" type="bool" default="false"/>
  <property name="steelyard.stays" type="bool" default="false"/>
 </objecttype>
 <objecttype name="pan" color="#d4ac0d">
  <property name="accepts" type="string" default=""/>
  <property name="max_size" type="string" default=""/>
  <property name="throw_from" type="string" default=""/>
  <property name="throw_limit" type="string" default=""/>
 </objecttype>
 <objecttype name="pit" color="#202020">
  <property name="fills" type="bool" default="false"/>
 </objecttype>
 <objecttype name="scale" color="#e67e22">
  <property name="pan" type="object" default="0"/>
  <property name="left" type="object" default="0"/>
  <property name="right" type="object" default="0"/>
  <property name="equals" type="string" default=""/>
  <property name="at_least" type="string" default=""/>
  <property name="between" type="string" default=""/>
  <property name="reference" type="string" default=""/>
  <property name="exact" type="bool" default="false"/>
  <property name="readings" type="string" default=""/>
  <property name="tolerance" type="int" default="0"/>
  <property name="hysteresis" type="int" default="0"/>
  <property name="latch" type="bool" default="false"/>
  <property name="after" type="string" default=""/>
  <property name="include_avatar" type="bool" default="false"/>
  <property name="include_load" type="bool" default="false"/>
  <property name="hidden" type="bool" default="false"/>
 </objecttype>
 <objecttype name="door" color="#c0392b">
  <property name="open" type="string" default=""/>
  <property name="wedge" type="bool" default="false"/>
  <property name="steelyard.key" type="string" default=""/>
 </objecttype>
 <objecttype name="action" color="#8e44ad">
  <property name="if" type="string" default=""/>
  <property name="set" type="string" default=""/>
  <property name="spend" type="string" default=""/>
  <property name="spawn" type="string" default=""/>
  <property name="go" type="object" default="0"/>
  <property name="weigh" type="object" default="0"/>
  <property name="takes" type="string" default=""/>
  <property name="ask" type="string" default=""/>
  <property name="steelyard.destroy" type="string" default=""/>
 </objecttype>
 <objecttype name="goal" color="#27ae60">
  <property name="when" type="string" default=""/>
  <property name="lose" type="string" default=""/>
 </objecttype>
 <objecttype name="reset" color="#16a085"/>
 <objecttype name="place" color="#7f8c8d"/>
 <objecttype name="one_way" color="#5dade2">
  <property name="direction" type="string" default=""/>
 </objecttype>
 <objecttype name="steelyard.chest" color="#d4ac0d">
  <property name="holds" type="string" default=""/>
  <property name="if" type="string" default=""/>
 </objecttype>
 <objecttype name="steelyard.secret" color="#7d3c98">
  <property name="one_of" type="string" default=""/>
  <property name="all_of" type="string" default=""/>
  <property name="weighs" type="string" default=""/>
 </objecttype>
 <objecttype name="steelyard.trigger" color="#e74c3c">
  <property name="if" type="string" default=""/>
  <property name="once" type="bool" default="false"/>
  <property name="set" type="string" default=""/>
  <property name="spend" type="string" default=""/>
  <property name="spawn" type="string" default=""/>
  <property name="destroy" type="string" default=""/>
  <property name="go" type="object" default="0"/>
  <property name="ask" type="string" default=""/>
 </objecttype>
 <objecttype name="steelyard.ice" color="#aed6f1"/>
 <objecttype name="steelyard.conveyor" color="#566573">
  <property name="direction" type="string" default=""/>
 </objecttype>
 <objecttype name="var" color="#7f8c8d">
  <property name="start" type="int" default="0"/>
  <property name="min" type="int" default="0"/>
  <property name="max" type="int" default="1"/>
  <property name="loses" type="string" default=""/>
 </objecttype>
 <objecttype name="signal" color="#7f8c8d">
  <property name="value" type="string" default=""/>
 </objecttype>
 <objecttype name="modifier" color="#7f8c8d">
  <property name="capacity" type="int" default="0"/>
  <property name="capacity_percent" type="int" default="0"/>
  <property name="slots" type="int" default="0"/>
  <property name="if" type="string" default=""/>
 </objecttype>
</objecttypes>
