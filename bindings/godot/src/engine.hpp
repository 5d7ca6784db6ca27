#pragma once

#include <gdextension_interface.h>

// The functions of Godot's C interface that the extension uses.
namespace steelyard::godot {

struct Engine {
    GDExtensionInterfaceGetProcAddress get_proc_address = nullptr;
    GDExtensionClassLibraryPtr library = nullptr;

    /// Looks up one function. Each member below is named after its function.
    template <class Function>
    [[nodiscard]] Function find(const char* name) const noexcept {
        return get_proc_address == nullptr ? nullptr : reinterpret_cast<Function>(get_proc_address(name));
    }

#define STEELYARD_IMPORT(Type, name) GDExtensionInterface##Type name = find<GDExtensionInterface##Type>(#name)
    STEELYARD_IMPORT(ArrayOperatorIndex, array_operator_index);
    STEELYARD_IMPORT(ArraySetTyped, array_set_typed);
    STEELYARD_IMPORT(ClassdbConstructObject2, classdb_construct_object2);
    STEELYARD_IMPORT(ClassdbGetMethodBind, classdb_get_method_bind);
    STEELYARD_IMPORT(ClassdbRegisterExtensionClass5, classdb_register_extension_class5);
    STEELYARD_IMPORT(ClassdbRegisterExtensionClassIntegerConstant,
                     classdb_register_extension_class_integer_constant);
    STEELYARD_IMPORT(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method);
    STEELYARD_IMPORT(ClassdbRegisterExtensionClassProperty, classdb_register_extension_class_property);
    STEELYARD_IMPORT(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class);
    STEELYARD_IMPORT(GetVariantFromTypeConstructor, get_variant_from_type_constructor);
    STEELYARD_IMPORT(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter);
    STEELYARD_IMPORT(GetVariantToTypeConstructor, get_variant_to_type_constructor);
    STEELYARD_IMPORT(ObjectGetInstanceBinding, object_get_instance_binding);
    STEELYARD_IMPORT(ObjectGetInstanceFromId, object_get_instance_from_id);
    STEELYARD_IMPORT(ObjectMethodBindPtrcall, object_method_bind_ptrcall);
    STEELYARD_IMPORT(ObjectSetInstance, object_set_instance);
    STEELYARD_IMPORT(ObjectSetInstanceBinding, object_set_instance_binding);
    STEELYARD_IMPORT(PackedByteArrayOperatorIndex, packed_byte_array_operator_index);
    STEELYARD_IMPORT(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const);
    STEELYARD_IMPORT(PackedInt32ArrayOperatorIndex, packed_int32_array_operator_index);
    STEELYARD_IMPORT(PrintError, print_error);
    STEELYARD_IMPORT(RefSetObject, ref_set_object);
    STEELYARD_IMPORT(StringNameNewWithUtf8CharsAndLen, string_name_new_with_utf8_chars_and_len);
    STEELYARD_IMPORT(StringNewWithUtf8CharsAndLen2, string_new_with_utf8_chars_and_len2);
    STEELYARD_IMPORT(StringToUtf8Chars, string_to_utf8_chars);
    STEELYARD_IMPORT(VariantCall, variant_call);
    STEELYARD_IMPORT(VariantConstruct, variant_construct);
    STEELYARD_IMPORT(VariantDestroy, variant_destroy);
    STEELYARD_IMPORT(VariantGet, variant_get);
    STEELYARD_IMPORT(VariantGetObjectInstanceId, variant_get_object_instance_id);
    STEELYARD_IMPORT(VariantGetPtrDestructor, variant_get_ptr_destructor);
    STEELYARD_IMPORT(VariantGetType, variant_get_type);
    STEELYARD_IMPORT(VariantGetTypeName, variant_get_type_name);
    STEELYARD_IMPORT(VariantNewCopy, variant_new_copy);
    STEELYARD_IMPORT(VariantSet, variant_set);
    STEELYARD_IMPORT(VariantStringify, variant_stringify);
#undef STEELYARD_IMPORT
};

/// It is set once, when Godot loads the extension.
inline Engine engine;

}  // namespace steelyard::godot
